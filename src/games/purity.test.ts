import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, root } from '../../scripts/common.mjs';

test('core and the games use no clock and no unseeded randomness', () => {
  const sources = filesIn(join(root, 'src')).filter((file) => /^(core|games)\/.*(?<!\.test)\.ts$/.test(file));
  const code = (file: string) => readFileSync(join(root, 'src', file), 'utf8').replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  expect(sources).toContain('games/snake/rules.ts');
  expect(sources.filter((file) => /Math\.random|\bDate[.(]|performance\./.test(code(file)))).toEqual([]);
});
