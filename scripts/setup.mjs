// Brings a checkout to where it can run, doing only what is missing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, run, say, unlessFresh } from './common.mjs';

/** Tells scripts/prepare.mjs that the caller builds what it needs. */
export const WITHOUT_PREPARE = { ...process.env, QUADRILLE_PREPARED: '1' };

/** @param {string[]} steps the steps of scripts/build.mjs to take */
export async function setUp(...steps) {
  await unlessFresh('node_modules/.stamp', ['package-lock.json'], () => {
    say('Installing dependencies. If SQLite has to be compiled, this takes about two minutes, once.');
    npm([existsSync(join(root, 'node_modules')) ? 'install' : 'ci', '--include=dev'], { env: WITHOUT_PREPARE });
  });
  run(process.execPath, ['scripts/build.mjs', ...steps]);
}
