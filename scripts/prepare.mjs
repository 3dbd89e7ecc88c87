// npm's `prepare`: builds the package for `npm install`, `npm pack` and installs from a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { npm, root, run } from './common.mjs';
import { WITHOUT_PREPARE } from './setup.mjs';

/**
 * For `npm install -g` from git, npm runs a second install in a temporary clone, which inherits "global": it
 * installs no build tools, and puts a link to the clone where the package is about to be unpacked. It would
 * also sweep away dependencies unpacked meanwhile, were it not for `bundleDependencies` in package.json, which
 * makes npm unpack this package before them.
 */
function mendGlobalGitInstall() {
  const { npm_config_global_prefix: prefix } = process.env;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'quadrille');
  if (existsSync(installed) && realpathSync(installed) === realpathSync(root)) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

function installBuildTools() {
  if (existsSync(join(root, 'node_modules', 'vite'))) return;
  const here = ['--global=false', '--location=project', `--prefix=${root}`];
  npm(['ci', ...here, '--include=dev', '--ignore-scripts'], { env: WITHOUT_PREPARE });
}

if (!process.env.QUADRILLE_PREPARED) {
  mendGlobalGitInstall();
  installBuildTools();
  run(process.execPath, ['scripts/build.mjs']);
}
