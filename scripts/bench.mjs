// Runs one benchmark. Usage: npm run bench -- NAME [flags]
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, run, say, unlessFresh } from './common.mjs';
import { setUp } from './setup.mjs';

const folder = join(root, 'bench');
const [name, ...flags] = process.argv.slice(2);
if (!name || !existsSync(join(folder, `${name}.ts`))) {
  const names = readdirSync(folder).filter((file) => file.endsWith('.ts'));
  say(`Name a benchmark: ${names.map((file) => file.slice(0, -'.ts'.length)).join(', ')}.`);
  process.exit(2);
}

await setUp('lib');
await unlessFresh('bench/node_modules/.stamp', ['bench/package-lock.json'], () => npm(['ci'], { cwd: folder }));
run(process.execPath, ['--expose-gc', '--import', 'tsx', join(folder, `${name}.ts`), ...flags]);
