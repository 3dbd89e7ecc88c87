import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { programs } from '../scripts/programs.mjs';

/**
 * The path of a program that some tests need (for `postgres`, of initdb), or undefined where it is
 * missing: `describe.runIf(await need('tmux'))`. Under CI a missing one is a failure.
 */
export async function need(name: keyof typeof programs) {
  const path = await programs[name].find();
  if (!path && process.env.CI) throw new Error(`CI must run ${programs[name].tests}: ${programs[name].advice}.`);
  return path;
}

const folder = fileURLToPath(new URL('../../shared/data/public/', import.meta.url));

/** Other people's reference files, where they lie beside the checkout; they are never committed. */
export const publicData = existsSync(folder) ? folder : undefined;
