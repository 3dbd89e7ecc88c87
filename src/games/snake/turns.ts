// Keys come at any time, and the snake turns once a tick. Front ends keep the keys between ticks here.
import { type Direction, OPPOSITE } from './directions.js';
import type { SnakeView } from './schemas.js';

/** More turns than this ahead of the snake are slips of the hand. */
const MAX_QUEUED = 3;

/** The turns that a player has asked for and the snake has yet to make, oldest first. */
export type Turns = readonly Direction[];

/** The queue after a key. A held key adds nothing, nor does a turn that would fold the snake into its neck. */
export function queueTurn(turns: Turns, key: Direction, view: Pick<SnakeView, 'heading' | 'body'>): Turns {
  const last = turns.at(-1) ?? view.heading;
  const folds = key === OPPOSITE[last] && view.body.length > 1;
  return key === last || folds || turns.length >= MAX_QUEUED ? turns : [...turns, key];
}

/** This tick's move, and the queue for the next. */
export function takeTurn(turns: Turns, heading: Direction): { move: Direction; turns: Turns } {
  return { move: turns[0] ?? heading, turns: turns.slice(1) };
}

/** The speeds that a player chooses from, as milliseconds a step. */
export const SPEEDS = { slow: 240, normal: 150, fast: 90 } as const;
