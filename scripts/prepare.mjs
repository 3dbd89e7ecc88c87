// npm's `prepare`: builds the package for `npm install`, `npm pack` and installs from a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root, run } from './common.mjs';
import { WITHOUT_PREPARE } from './setup.mjs';

if (!process.env.QUADRILLE_PREPARED) {
  // A global install from git comes here without the build tools, and with npm still set to "global".
  if (!existsSync(join(root, 'node_modules', 'vite'))) {
    const flags = ['--global=false', '--location=project', `--prefix=${root}`, '--include=dev', '--ignore-scripts'];
    npm(['ci', ...flags], { env: WITHOUT_PREPARE });
  }
  run(process.execPath, ['scripts/build.mjs']);
}
