import type { Random } from '../../../core/random.js';

/** Scores this close differ only by rounding. */
const TIE = 1e-9;

/** The cells with the highest score. */
export function bestCells(cells: readonly number[], score: (cell: number) => number): number[] {
  let best: number[] = [];
  let top = Number.NEGATIVE_INFINITY;
  for (const cell of cells) {
    const value = score(cell);
    if (value > top + TIE) {
      best = [cell];
      top = value;
    } else if (value >= top - TIE) best.push(cell);
  }
  return best;
}

/** One of the cells with the highest score, at random, so that an opponent cannot learn where a bot will fire. */
export function pickBest(cells: readonly number[], score: (cell: number) => number, random: Random): number {
  return random.pick(bestCells(cells, score));
}
