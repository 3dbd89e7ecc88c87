import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { serve } from './cli.js';
import { need } from './needs.js';

const python = await need('python');
const cwd = fileURLToPath(new URL('../clients/python', import.meta.url));
const modules = readdirSync(`${cwd}/tests`).flatMap((file) => /^(test_\w+)\.py$/.exec(file)?.[1] ?? []);

describe.runIf(python)('the Python client, against the real server', () => {
  let url: string;
  beforeAll(async () => {
    ({ url } = await serve());
  });

  it.each(modules)('%s', async (module) => {
    const env = { ...process.env, QUADRILLE_URL: url, PYTHONDONTWRITEBYTECODE: '1', PYTHON_COLORS: '0' };
    // -S leaves out every installed package, so only the standard library can be imported.
    const report = await new Promise<string>((resolve) => {
      execFile(python!, ['-S', '-m', 'unittest', `tests.${module}`], { cwd, env }, (_, __, stderr) => resolve(stderr));
    });
    expect(report).toMatch(/Ran [1-9]\d* tests? in .*\s+OK\s*$/);
  });
});
