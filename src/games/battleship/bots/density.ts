// Counts, for each ship afloat taken alone, the berths that cross each cell, and fires where most do.
// A berth counts many times over for each open wound that it would explain.
import type { Random } from '../../../core/random.js';
import { berthsOfLength } from '../odds/berths.js';
import { openWounds } from '../odds/covers.js';
import { AFLOAT, OPEN, openCells, type Position } from '../odds/position.js';
import { CELLS } from '../sea.js';
import { pickBest } from './pick.js';

const WOUND_FACTOR = 50;

export function densityShot(position: Position, random: Random): number {
  const { ships, marks, sunkAt } = position;
  const wounds = openWounds(position);
  const factors = marks.map((mark, cell) => (mark === OPEN ? 1 : wounds.has(cell) ? WOUND_FACTOR : 0));
  const density = new Array<number>(CELLS).fill(0);
  for (const [ship, { length }] of ships.entries()) {
    if (sunkAt[ship] !== AFLOAT) continue;
    const { cells } = berthsOfLength(length);
    for (let first = 0; first < cells.length; first += length) {
      let weight = 1;
      for (let i = first; i < first + length; i++) weight *= factors[cells[i]!]!;
      if (weight > 0) for (let i = first; i < first + length; i++) density[cells[i]!]! += weight;
    }
  }
  return pickBest(openCells(position), (cell) => density[cell]!, random);
}
