// A* over the cells (Hart, Nilsson and Raphael, 1968), which needs no preparation. Its estimate is the
// distance with no walls, so it settles each cell at most once, with that cell's true distance.
//
// Among scattered obstacles the estimate is nearly exact and the search runs almost straight, unless the
// goal lies in a pocket: then every way that looks shorter has to be tried first. From inside the pocket
// there are few of those, so a short try is made from each end before the full search.
import { Frontier, TOLERANCE } from './frontier.js';
import { type Grid, openDistance, STEP_X, STEP_Y, stepLength } from './grid.js';

/** The cells that a short try may settle for each step between its ends. */
const TRY_CELLS_PER_STEP = 3;

const GAVE_UP = -1;

export class Search {
  /** The cells settled by all searches so far. */
  work = 0;
  readonly #grid: Grid;
  readonly #frontier = new Frontier();
  readonly #lengths: Float64Array;
  /** The direction by which each cell was reached. */
  readonly #entries: Uint8Array;
  /** `round` for a cell that this search has reached, and its negative once settled, so nothing is ever cleared. */
  readonly #stamps: Int32Array;
  #round = 0;
  /** Where the last search began. */
  #origin = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#lengths = new Float64Array(grid.exits.length);
    this.#entries = new Uint8Array(grid.exits.length);
    this.#stamps = new Int32Array(grid.exits.length);
  }

  /** `Infinity` where there is no way. */
  distance(from: number, to: number): number {
    const { width } = this.#grid;
    const steps = Math.abs((from % width) - (to % width)) + Math.abs(from - to) / width;
    let length = this.#run(from, to, TRY_CELLS_PER_STEP * steps);
    if (length === GAVE_UP) length = this.#run(to, from, TRY_CELLS_PER_STEP * steps);
    return length === GAVE_UP ? this.#run(from, to, Infinity) : length;
  }

  path(from: number, to: number): number[] | null {
    if (this.distance(from, to) === Infinity) return null;
    let cell = this.#origin === from ? to : from;
    const way = [cell];
    while (cell !== this.#origin) {
      cell -= this.#grid.strides[this.#entries[cell]!]!;
      way.push(cell);
    }
    return this.#origin === from ? way.reverse() : way;
  }

  #run(from: number, to: number, budget: number): number {
    const { width, diagonal, exits, strides } = this.#grid;
    const frontier = this.#frontier;
    const lengths = this.#lengths;
    const stamps = this.#stamps;
    const round = ++this.#round;
    const toX = to % width;
    const toY = (to - toX) / width;
    const limit = this.work + budget;
    this.#origin = from;
    lengths[from] = 0;
    frontier.reset(openDistance(diagonal, (from % width) - toX, Math.floor(from / width) - toY));
    for (let cell = from; cell >= 0; cell = frontier.pop()) {
      if (stamps[cell] === -round) continue;
      if (cell === to) return lengths[cell]!;
      if (++this.work > limit) return GAVE_UP;
      stamps[cell] = -round;
      const y = (cell / width) | 0;
      const dx = cell - y * width - toX;
      const dy = y - toY;
      // Ties are taken last in, first out. Closing the longer gap first keeps the most ways open.
      const order = Math.abs(dx) > Math.abs(dy) ? 0 : 1;
      for (let turn = 0; turn < (diagonal ? 8 : 4); turn++) {
        const direction = turn ^ order;
        if (!(exits[cell]! & (1 << direction))) continue;
        const next = cell + strides[direction]!;
        const length = lengths[cell]! + stepLength(direction);
        if (stamps[next] === -round || (stamps[next] === round && lengths[next]! < length + TOLERANCE)) continue;
        stamps[next] = round;
        lengths[next] = length;
        this.#entries[next] = direction;
        frontier.push(next, length + openDistance(diagonal, dx + STEP_X[direction]!, dy + STEP_Y[direction]!));
      }
    }
    return Infinity;
  }
}
