// Sorts the odds into what the `best` bot weighs apart: ships that are wounded, and ships not yet found.
import { type BerthList, berthsOfLength, emptyList, LONGEST, listBerths, MOST_BERTHS } from '../odds/berths.js';
import type { BerthOdds } from '../odds/odds.js';
import { emptyValues } from '../odds/overlap.js';
import { AFLOAT, OPEN, type Position } from '../odds/position.js';
import { CELLS } from '../sea.js';

/** A number for each cell. */
export type Chart = Float64Array;

export const emptyChart = (): Chart => new Float64Array(CELLS);

/** The unhit ships of one length. */
export interface Quarry {
  readonly length: number;
  /** How many there are, as an expectation: a hit may belong to any of several ships. */
  ships: number;
  readonly list: BerthList;
  /** How many are expected in each berth of the list, and on each cell. */
  readonly berths: Float64Array;
  readonly cells: Chart;
}

export interface Prospects {
  /** Shortest first. */
  readonly quarries: readonly Quarry[];
  /** For each cell, the chance of a wounded ship, and of sinking it there. */
  readonly wounded: Chart;
  readonly sinking: Chart;
}

/** A ship this close to being unhit for certain has no wounded berths worth a look. */
const ROUNDING = 1e-9;

const QUARRIES = Array.from(
  { length: LONGEST + 1 },
  (_, length): Quarry => ({ length, ships: 0, list: emptyList(), berths: emptyValues(), cells: emptyChart() }),
);
const wounded = emptyChart();
const sinking = emptyChart();

/** Adds a ship's untouched berths to its quarry, and gives the chance that it is in one of them. */
function addUnhit(quarry: Quarry, odds: BerthOdds, ship: number): number {
  const { length, list, berths, cells } = quarry;
  let total = 0;
  for (let i = 0; i < list.size; i++) {
    const berth = list.berths[i]!;
    const chance = odds[ship * MOST_BERTHS + berth]!;
    berths[i]! += chance;
    total += chance;
    for (let k = berth * length; k < (berth + 1) * length; k++) cells[list.table.cells[k]!]! += chance;
  }
  quarry.ships += total;
  return total;
}

function addWounded({ ships, marks }: Position, odds: BerthOdds, ship: number): void {
  const { length, count, cells } = berthsOfLength(ships[ship]!.length);
  for (let berth = 0; berth < count; berth++) {
    const chance = odds[ship * MOST_BERTHS + berth]!;
    if (chance === 0) continue;
    let open = 0;
    for (let k = berth * length; k < (berth + 1) * length; k++) if (marks[cells[k]!] === OPEN) open++;
    if (open === length) continue;
    for (let k = berth * length; k < (berth + 1) * length; k++) {
      if (marks[cells[k]!] !== OPEN) continue;
      wounded[cells[k]!]! += chance;
      if (open === 1) sinking[cells[k]!]! += chance;
    }
  }
}

/** Good until the next call. The one-cell patrol is left out: no cell is a better place to look for it than another. */
export function prospectsOf(position: Position, odds: BerthOdds): Prospects {
  const quarries: Quarry[] = [];
  wounded.fill(0);
  sinking.fill(0);
  for (const [ship, { length }] of position.ships.entries()) {
    if (length === 1 || position.sunkAt[ship] !== AFLOAT) continue;
    const quarry = QUARRIES[length]!;
    if (quarries[0] !== quarry) {
      quarries.unshift(quarry);
      quarry.ships = 0;
      quarry.berths.fill(0);
      quarry.cells.fill(0);
      listBerths(position.untouched, length, quarry.list);
    }
    if (addUnhit(quarry, odds, ship) < 1 - ROUNDING) addWounded(position, odds, ship);
  }
  return { quarries: quarries.filter(({ ships }) => ships > 0), wounded, sinking };
}
