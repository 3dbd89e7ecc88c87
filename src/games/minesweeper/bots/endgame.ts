// A search to the end of the game, where few layouts remain; at each step it tries the safest few guesses.
// The worth of a set of layouts is how many of them the best strategy wins: opening a cell drops the layouts
// with a mine there and splits the rest by the number shown. Safe cells that tell something are opened first,
// since they cost nothing; cells that show the same number in every layout are never guessed; a guess that
// cannot beat the best so far is cut off; and sets are memoised by the sum of their layouts' random keys.
import { createRandom } from '../../../core/random.js';
import { MINE } from '../board.js';
import { cellsOf } from '../solver/census.js';
import type { Knowledge } from '../solver/knowledge.js';
import { eachLayout } from '../solver/layouts.js';
import type { Layouts } from '../solver/weigh.js';

export interface Endgame {
  readonly cell: number;
  /** The chance to clear all of these cells. */
  readonly winChance: number;
}

interface Search {
  /** For each cell, what it shows in each layout. */
  readonly shows: readonly Uint8Array[];
  readonly memo: Map<number, number>;
  work: number;
}

interface Option {
  readonly column: number;
  readonly safe: number;
}

/** How many cells of layouts one search may read. */
const WORK = 3_000_000;
/** How many of the safest guesses are tried: for the move to make, and for later ones. */
const ROOT_BREADTH = 12;
const INNER_BREADTH = 4;

const keys: number[] = [];
const keySource = createRandom('endgame', 'keys');

function tabulate(known: Knowledge, layouts: Layouts, interior: readonly number[], cells: number[]): Uint8Array[] {
  const columns = new Map(cells.map((cell, column) => [cell, column]));
  const beside = cells.map((cell) => known.around.flatMap((offset) => columns.get(cell + offset) ?? []));
  const found: number[][] = [];
  eachLayout(layouts, interior, (mines) => found.push(mines.map((cell) => columns.get(cell)!)));
  const table = new Uint8Array(cells.length * found.length);
  for (const [layout, mines] of found.entries()) {
    for (const mine of mines) for (const other of beside[mine]!) table[other * found.length + layout]!++;
    for (const mine of mines) table[mine * found.length + layout] = MINE;
  }
  return cells.map((_, column) => table.subarray(column * found.length, (column + 1) * found.length));
}

/** The layouts won by opening a cell; any number up to `toBeat` once it is clear that they are no more. */
function winsAfter(search: Search, set: number[], columns: number[], option: Option, toBeat: number): number {
  const shows = search.shows[option.column]!;
  const groups: (number[] | undefined)[] = [];
  for (const layout of set) {
    const shown = shows[layout]!;
    if (shown === MINE) continue;
    groups[shown] ??= [];
    groups[shown].push(layout);
  }
  let atMost = option.safe;
  for (const group of groups) {
    if (!group) continue;
    atMost -= group.length - wins(search, group, columns);
    if (atMost <= toBeat) break;
  }
  return atMost;
}

/** How many layouts leave a cell safe; 0 if it would show the same number in all of them. */
function tellingCount(shows: Uint8Array, set: readonly number[]): number {
  let seen = 0;
  let mines = 0;
  for (let i = 0; i < set.length; i++) {
    const shown = shows[set[i]!]!;
    seen |= 1 << shown;
    mines += Number(shown === MINE);
  }
  seen &= ~(1 << MINE);
  return seen & (seen - 1) ? set.length - mines : 0;
}

function bestOf(search: Search, set: number[], options: Option[], breadth: number): { column: number; wins: number } {
  const columns = options.map((option) => option.column);
  let best = { column: -1, wins: 1 };
  for (const option of options.sort((a, b) => b.safe - a.safe).slice(0, breadth)) {
    if (option.safe <= best.wins || search.work < 0) break;
    const won = winsAfter(search, set, columns, option, best.wins);
    if (won > best.wins) best = { column: option.column, wins: won };
  }
  return best;
}

function wins(search: Search, set: number[], columns: number[]): number {
  if (set.length === 1) return 1;
  let key = 0;
  for (const layout of set) key += keys[layout]!;
  let won = search.memo.get(key);
  if (won !== undefined) return won;
  const options: Option[] = [];
  for (let i = 0; i < columns.length && won === undefined; i++) {
    const column = columns[i]!;
    const safe = tellingCount(search.shows[column]!, set);
    search.work -= set.length + 4;
    if (safe === set.length) {
      const rest = options.map((option) => option.column).concat(columns.slice(i + 1));
      won = winsAfter(search, set, rest, { column, safe }, 0);
    } else if (safe > 0) options.push({ column, safe });
  }
  won ??= bestOf(search, set, options, INNER_BREADTH).wins;
  search.memo.set(key, won);
  return won;
}

/** The best guess among these layouts, in none of which a cell is always safe; `undefined` past the budget. */
export function solveEndgame(known: Knowledge, layouts: Layouts, interior: readonly number[]): Endgame | undefined {
  const cells = cellsOf(layouts.parts).concat(interior);
  const shows = tabulate(known, layouts, interior, cells);
  const set = Array.from(shows[0]!, (_, layout) => layout);
  while (keys.length < set.length) keys.push(keySource.uint32() * 64 + keySource.int(64));
  const search: Search = { shows, memo: new Map(), work: WORK };
  const options = shows.map((column, index) => ({ column: index, safe: tellingCount(column, set) }));
  const best = bestOf(
    search,
    set,
    options.filter((option) => option.safe > 0),
    ROOT_BREADTH,
  );
  if (search.work < 0) return undefined;
  if (best.column >= 0) return { cell: cells[best.column]!, winChance: best.wins / set.length };
  // Nothing can be learnt, so every order of guesses wins just one layout.
  const mines = shows.map((column) => column.filter((shown) => shown === MINE).length);
  return { cell: cells[mines.indexOf(Math.min(...mines))]!, winChance: 1 / set.length };
}
