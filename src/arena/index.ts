/**
 * Measure bots on the same seeded games, over all cores. Runs in Node.
 * @module quadrille/arena
 */
import { type ArenaReport, reportOf } from './report.js';
import { playRun } from './run.js';
import type { ArenaSettings } from './settings.js';

export type { Comparison } from './comparisons.js';
export type { Failure } from './play.js';
export type { FailureReason } from './players/player.js';
export type { ArenaReport, BoardResult, BotResult, FailedGame } from './report.js';
export type { ArenaSettings, Progress } from './settings.js';
export type { Estimate } from './statistics.js';

/**
 * Plays every bot on the same games, and gives what `quadrille arena --json` prints. Bad settings are
 * refused with a `QuadrilleError`; a bot that misbehaves only fails its games.
 */
export async function runArena(settings: ArenaSettings): Promise<ArenaReport> {
  return reportOf(await playRun(settings));
}
