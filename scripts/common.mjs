// Shared by the npm scripts, which run before anything is installed: Node's own modules only.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Progress goes to standard error, which leaves standard output to the program. @param {string} text */
export const say = (text) => process.stderr.write(`${text}\n`);

/**
 * Runs a program in the project's root, and stops this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) say(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options] */
export function npm(args, options = {}) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) run(process.execPath, [cli, ...args], options);
  else run('npm', args, { shell: process.platform === 'win32', ...options });
}

/** Runs a script of an installed package. @param {string} script @param {string[]} args */
export const tool = (script, args) => run(process.execPath, [join(root, 'node_modules', script), ...args]);

/** Every file below a folder, relative to it, with forward slashes. @param {string} folder */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}

/**
 * Does a step, unless its inputs are what they were when it last succeeded.
 * @param {string} stamp the file that remembers, relative to the root
 * @param {string[]} inputs files, relative to the root
 * @param {() => unknown} step
 */
export async function unlessFresh(stamp, inputs, step) {
  const digest = () => {
    const hash = createHash('sha256').update(process.versions.modules);
    for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
    return hash.digest('hex');
  };
  const path = join(root, stamp);
  const now = digest();
  if (existsSync(path) && readFileSync(path, 'utf8') === now) return;
  await step();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, now);
}
