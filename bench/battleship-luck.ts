// Takes most of the luck out of a Battleship score, without bias, by control variates. Given the history and
// where the other ships truly lie, a ship is equally likely to be in any berth left to it. So for each shot,
// "it hit this ship, less the chance that it would" has a mean of zero, and so has its product with anything
// known before the shot that does not depend on where this ship lies. A least-squares fit on such sums explains
// most of the variance in a game's length.
import { FLEETS, type FleetName, type Layout, shipCells } from '../dist/games/battleship/fleets.js';
import { berthsOfLength } from '../dist/games/battleship/odds/berths.js';
import { cellAt } from '../dist/games/battleship/sea.js';
import type { Shot } from '../dist/games/battleship/waters.js';

const TERMS_A_SHIP = 9;
export const LUCK_TERMS = 5 * TERMS_A_SHIP;

/** By a ship's length, for a rough guess at how long its search will be. A poor guess costs precision only. */
const SEARCH_SCALE = [0, 0, 0.3, 0.2, 0.145, 0.115];

export interface Played {
  /** The shots taken; for the default fleet, their mean over where the patrol might have been. */
  readonly score: number;
  readonly luck: Float64Array;
}

interface Hidden {
  readonly length: number;
  readonly cells: readonly number[];
  /** 1 for each berth that it could be in, for all that was heard and where the other ships are; and how many. */
  readonly possible: Uint8Array;
  left: number;
  hits: number;
}

/** Rules out the berths that cover a cell or, if the ship was hit there, those that do not. */
function narrow(ship: Hidden, cell: number, hit: boolean): void {
  const covering = berthsOfLength(ship.length).through[cell]!.filter((berth) => ship.possible[berth]);
  if (hit) ship.possible.fill(0);
  for (const berth of covering) ship.possible[berth] = Number(hit);
  ship.left = hit ? covering.length : ship.left - covering.length;
}

/** `crowded` also rules out the berths that the other ships are in the way of. */
function hide(fleet: FleetName, layout: Layout, crowded: boolean): Hidden[] {
  const ships = FLEETS[fleet].map(({ name, length }): Hidden => {
    const { count } = berthsOfLength(length);
    return {
      length,
      cells: shipCells(layout[name]!, length),
      possible: new Uint8Array(count).fill(1),
      left: count,
      hits: 0,
    };
  });
  for (const ship of crowded ? ships : []) {
    for (const other of ships) if (other !== ship) for (const cell of other.cells) narrow(ship, cell, false);
  }
  return ships.filter(({ length }) => length > 1);
}

const searchFor = ({ hits, length, left }: Hidden): number => (hits > 0 ? 0 : SEARCH_SCALE[length]! * left ** 0.85);

/** A soft maximum: the search for several ships lasts about as long as the longest. */
const norm = (values: readonly number[], power: number): number =>
  values.reduce((sum, value) => sum + value ** power, 0) ** (1 / power);

/** Guesses at what a hit on this ship saves, of which the fit finds the best blend. */
function stakes(ship: Hidden, searches: readonly number[], index: number): number[] {
  if (ship.hits > 0) return [0, 0, 0, 0, 0, 0, 0, Number(ship.hits === 1), Number(ship.hits > 1)];
  const own = searches[index]!;
  const others = searches.with(index, 0);
  if (others.every((search) => search === 0)) return [1, own, own * own];
  return [0, 0, 0, 1, own, norm(searches, 2) - norm(others, 2), norm(searches, 4) - norm(others, 4)];
}

/** A finished game's score, and the sums that have a mean of zero over uniformly random layouts. */
export function measureLuck(fleet: FleetName, layout: Layout, shots: readonly Shot[]): Played {
  const ships = hide(fleet, layout, true);
  // The room left to one ship depends on where the others lie, so it must not go into their stakes.
  const alone = hide(fleet, layout, false);
  const luck = new Float64Array(LUCK_TERMS);
  let misses = 0;
  for (const { at } of shots) {
    if (ships.every(({ hits, length }) => hits === length)) break;
    const cell = cellAt(at);
    const searches = alone.map(searchFor);
    // With a patrol, a miss costs in proportion to how many there will be in all.
    const price = fleet === 'default' ? misses + norm(searches, 2) + 3 : 1;
    if (!ships.some(({ cells }) => cells.includes(cell))) misses++;
    for (const [index, ship] of ships.entries()) {
      const hit = ship.cells.includes(cell);
      const before = ship.left;
      const guesses = searches.with(index, searchFor(ship));
      narrow(ship, cell, hit);
      narrow(alone[index]!, cell, hit);
      const surprise = hit ? 1 - ship.left / before : ship.left / before - 1;
      if (surprise !== 0) {
        for (const [term, stake] of stakes(ship, guesses, index).entries()) {
          luck[index * TERMS_A_SHIP + term]! += price * surprise * stake;
        }
      }
      if (hit) alone[index]!.hits = ++ship.hits;
    }
  }
  // The patrol is on any of the 86 cells that the 14 hits leave, and the game lasts until it too is found.
  return { luck, score: fleet === 'default' ? 57.5 + (misses * (misses - 1)) / 172 : shots.length };
}

/** Keeps terms that are always zero from making the equations singular. */
const RIDGE = 1e-6;

/** Least squares, one observation at a time. */
export class Fit {
  /** The normal equations' upper half; the last row and column belong to the observed value. */
  readonly #sums: Float64Array[];
  #count = 0;

  constructor(terms: number) {
    this.#sums = Array.from({ length: terms + 1 }, () => new Float64Array(terms + 1));
  }

  add(terms: readonly number[], observed: number): void {
    const values = [...terms, observed];
    for (const [i, value] of values.entries()) {
      const row = this.#sums[i]!;
      if (value !== 0) for (let j = i; j < values.length; j++) row[j]! += value * values[j]!;
    }
    this.#count++;
  }

  /** The coefficients, and the standard error of one whose term is always 1. */
  solve(): { coefficients: number[]; error: number } {
    const last = this.#sums.length - 1;
    const rows = this.#sums.map((row, i) => row.map((sum, j) => (j < i ? this.#sums[j]![i]! : sum)));
    for (const [i, pivot] of rows.slice(0, last).entries()) {
      pivot[i]! += RIDGE;
      for (const row of rows) {
        const factor = row[i]! / pivot[i]!;
        if (row !== pivot) for (let j = i; j <= last; j++) row[j]! -= factor * pivot[j]!;
      }
    }
    const coefficients = rows.slice(0, last).map((row, i) => row[last]! / row[i]!);
    return { coefficients, error: Math.sqrt(rows[last]![last]! / (this.#count - last) / this.#count) };
  }
}
