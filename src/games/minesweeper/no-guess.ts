// Boards that logic alone clears. First, ordinary boards are drawn until the solver clears one, which gives
// every such board the same chance. Where that takes too long (large or dense boards), one board is mended
// instead, an idea from Simon Tatham's Mines: wherever the solver sticks, all the unknown cells of one clue
// are made safe or made mines, and it goes on. A change can spoil an earlier deduction, so the board is
// solved again from the first click, until a pass needs no change. No board is given out without such a pass.
import { QuadrilleError } from '../../core/errors.js';
import { cellOf, pointOf } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { plural } from '../../core/text.js';
import { drawMines, neighbours } from './board.js';
import type { Options } from './schemas.js';
import { safeOrCensus } from './solver/census.js';
import { Knowledge, OPEN, UNKNOWN } from './solver/knowledge.js';

/** The cells that drawing may go through, and the most boards. */
const DRAWN_CELLS = 60_000;
const MAX_DRAWS = 200;
/** What a census may cost while drawing, in edges. */
const CENSUS_EDGES = 20_000;
/** The cells that mending may go through, and the most passes. */
const MENDED_CELLS = 20_000_000;
const MAX_PASSES = 1000;
/** Each change is the smallest that this many stuck clues offer. */
const CHOICES = 6;
/** One change is made at a time for every so many stuck clues. */
const CLUES_PER_CHANGE = 24;

/** A board by the solver's numbering. */
interface Draft {
  readonly options: Options;
  readonly first: number;
  /** The cells that may hold a mine: all but the opening. */
  readonly sites: readonly number[];
  readonly mined: Uint8Array;
  /** The mines that mending has taken off and not yet put back. */
  spare: number;
}

function open(known: Knowledge, { mined }: Draft, cell: number): void {
  let number = 0;
  for (let i = 0; i < 8; i++) number += mined[cell + known.around[i]!]!;
  known.open(cell, number);
}

function begin(draft: Draft): Knowledge {
  const known = new Knowledge(draft.options, draft.options.mines);
  open(known, draft, draft.first);
  return known;
}

const isCleared = (known: Knowledge): boolean => known.opened + known.mines === known.width * known.height;

function isSolvable(draft: Draft): boolean {
  const known = begin(draft);
  while (!isCleared(known)) {
    const found = safeOrCensus(known, { edges: CENSUS_EDGES });
    if (typeof found !== 'number') return false;
    open(known, draft, found);
  }
  return true;
}

function setMine(known: Knowledge, draft: Draft, cell: number, mine: boolean): void {
  const change = Number(mine) - draft.mined[cell]!;
  if (change === 0) return;
  draft.mined[cell] = Number(mine);
  draft.spare -= change;
  for (const clue of known.beside(cell, OPEN)) known.renumber(clue, known.number[clue]! + change);
}

/** Makes one stuck clue plain. Mines are added while some are spare and else removed, which keeps the density even. */
function loosen(known: Knowledge, draft: Draft, stuck: readonly number[], random: Random): void {
  const fill = draft.spare > 0;
  const changes = (clue: number): number => (fill ? known.free[clue]! - known.need[clue]! : known.need[clue]!);
  let best = random.pick(stuck);
  for (let choice = 1; choice < CHOICES; choice++) {
    const clue = random.pick(stuck);
    if (changes(clue) < changes(best)) best = clue;
  }
  for (const cell of known.beside(best, UNKNOWN)) setMine(known, draft, cell, fill);
}

/** Solves the board with one clue or two at a time, changing it where that sticks; true if it needed no change. */
function mend(draft: Draft, random: Random): boolean {
  const known = begin(draft);
  let untouched = true;
  for (;;) {
    for (let cell = known.safeCell(); cell !== undefined; cell = known.safeCell()) open(known, draft, cell);
    if (untouched && isCleared(known)) return true;
    untouched = false;
    const stuck = known.frontier();
    if (stuck.length === 0) break;
    for (let made = 0; made < stuck.length; made += CLUES_PER_CHANGE) loosen(known, draft, stuck, random);
  }
  // What is still unknown lies behind a wall of mines.
  for (const cell of known.all(UNKNOWN)) setMine(known, draft, cell, true);
  while (draft.spare !== 0) setMine(known, draft, random.pick(draft.sites), draft.spare > 0);
  return false;
}

/** The mines of a board that logic clears from a zero at `first`; cells are numbered row by row. */
export function noGuessMines(options: Options, first: number, random: Random): number[] {
  const { width, height, mines } = options;
  const blank = new Knowledge(options, mines);
  const inSolver = (cell: number): number => blank.cellAt(cell % width, Math.floor(cell / width));
  const opening = [first, ...neighbours(options, first)];
  const spared = opening.map(inSolver);
  const sites = blank.all(UNKNOWN).filter((cell) => !spared.includes(cell));
  const draft: Draft = { options, first: inSolver(first), sites, mined: new Uint8Array(blank.state.length), spare: 0 };
  const draw = (): void => {
    draft.mined.fill(0);
    for (const cell of drawMines(options, mines, opening, random)) draft.mined[inSolver(cell)] = 1;
  };

  let found = false;
  draw();
  for (let left = Math.min(MAX_DRAWS, DRAWN_CELLS / (width * height)); left >= 1 && !found; left--) {
    found = isSolvable(draft);
    if (!found) draw();
  }
  for (let left = Math.min(MAX_PASSES, MENDED_CELLS / (width * height)); left >= 1 && !found; left--) {
    found = mend(draft, random);
  }
  if (found) return sites.filter((cell) => draft.mined[cell]).map((cell) => cellOf(options, blank.pointAt(cell)));
  throw new QuadrilleError(
    'NO_GUESS_UNREACHABLE',
    `No ${width}×${height} board with ${plural(mines, 'mine')} was found that logic alone clears from this cell. ` +
      'Start from another cell, or choose fewer mines.',
    { at: pointOf(options, first) },
  );
}
