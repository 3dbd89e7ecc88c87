// The shape in which both the exact count and the estimate answer.
import { CELLS } from '../sea.js';
import { berthsOfLength, MOST_BERTHS, SHIPS } from './berths.js';
import { MISS, OPEN, type Position } from './position.js';

/** The chance that each ship lies in each berth, at `ship * MOST_BERTHS + berth`. */
export type BerthOdds = Float64Array;

export const emptyOdds = (): BerthOdds => new Float64Array(SHIPS * MOST_BERTHS);

/** The chance that this ship lies on a cell. */
export function shipChance({ ships }: Position, odds: BerthOdds, ship: number, cell: number): number {
  let chance = 0;
  for (const berth of berthsOfLength(ships[ship]!.length).through[cell]!) chance += odds[ship * MOST_BERTHS + berth]!;
  return chance;
}

/** Sums closer to 1 than this are a certainty, and the rest is rounding. */
const ROUNDING = 1e-13;

/** For each cell, the chance that any ship lies on it. */
export function cellChances(position: Position, odds: BerthOdds): number[] {
  return Array.from({ length: CELLS }, (_, cell) => {
    const mark = position.marks[cell];
    if (mark !== OPEN) return mark === MISS ? 0 : 1;
    const chance = position.ships.reduce((sum, _, ship) => sum + shipChance(position, odds, ship, cell), 0);
    return chance > 1 - ROUNDING ? 1 : chance;
  });
}
