// A* over the cells (Hart, Nilsson and Raphael, 1968), which needs no preparation. Its estimate is the
// distance with no walls, so it settles each cell at most once, with that cell's true distance.
//
// With four neighbours a step toward the goal leaves a way's estimate as it is, and any other adds two.
// Two stacks then do for a priority queue, and no lengths need be kept (Hadlock's detour numbers, 1977).
//
// Among scattered obstacles the search runs almost straight, unless the goal lies in a pocket: then every
// way that looks shorter has to be tried first. From inside the pocket there are few of those, so a short
// try is made from each end before the full search.
import { Frontier, TOLERANCE } from './frontier.js';
import { EAST, type Grid, NORTH, openDistance, SOUTH, STEP_X, STEP_Y, stepLength, WEST } from './grid.js';

/** The cells that a short try may settle for each step between its ends. */
const TRY_CELLS_PER_STEP = 2;

const GAVE_UP = -1;
const DIRECTIONS = 8;
/** A direction is packed into the low bits of a cell's number or of a round's. */
const DIRECTION_BITS = 3;
const LAST_ROUND = 2 ** 13 - 1;

export class Search {
  /** The cells settled by all searches so far. */
  work = 0;
  readonly #grid: Grid;
  /** For each cell, a round and the direction by which it came. A search takes two rounds: reached, and settled. */
  readonly #stamps: Uint16Array;
  #round = 0;
  /** Where the last search began. */
  #origin = 0;
  readonly #stacks: [number[], number[]] = [[], []];
  readonly #frontier = new Frontier();
  /** Kept only with diagonals. */
  readonly #lengths: Float64Array;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#stamps = new Uint16Array(grid.exits.length);
    this.#lengths = new Float64Array(grid.diagonal ? grid.exits.length : 0);
  }

  /** `Infinity` where there is no way. */
  distance(from: number, to: number): number {
    const { width } = this.#grid;
    const steps = Math.abs((from % width) - (to % width)) + Math.ceil(Math.abs(from - to) / width);
    let length = this.#run(from, to, TRY_CELLS_PER_STEP * steps);
    if (length === GAVE_UP) length = this.#run(to, from, TRY_CELLS_PER_STEP * steps);
    return length === GAVE_UP ? this.#run(from, to, this.#stamps.length) : length;
  }

  path(from: number, to: number): number[] | null {
    if (this.distance(from, to) === Infinity) return null;
    let cell = this.#origin === from ? to : from;
    const way = [cell];
    while (cell !== this.#origin) {
      cell -= this.#grid.strides[this.#stamps[cell]! % DIRECTIONS]!;
      way.push(cell);
    }
    return this.#origin === from ? way.reverse() : way;
  }

  #run(from: number, to: number, budget: number): number {
    if (this.#round > LAST_ROUND - 2) {
      this.#stamps.fill(0);
      this.#round = 0;
    }
    this.#round += 2;
    this.#origin = from;
    return this.#grid.diagonal ? this.#byHeap(from, to, budget) : this.#byDetours(from, to, budget);
  }

  #byDetours(from: number, to: number, budget: number): number {
    const { width, exits, strides } = this.#grid;
    const stamps = this.#stamps;
    const settled = this.#round << DIRECTION_BITS;
    const toX = to % width;
    const toY = (to - toX) / width;
    let [now, later] = this.#stacks;
    let nowCount = 0;
    let laterCount = 0;
    let length = openDistance(false, (from % width) - toX, Math.floor(from / width) - toY);
    let left = budget;
    now[nowCount++] = from << DIRECTION_BITS;
    while (nowCount + laterCount > 0) {
      if (nowCount === 0) {
        [now, later, nowCount, laterCount] = [later, now, laterCount, 0];
        length += 2;
      }
      const entry = now[--nowCount]!;
      const cell = entry >> DIRECTION_BITS;
      if (stamps[cell]! >= settled) continue;
      stamps[cell] = settled | (entry & (DIRECTIONS - 1));
      if (cell === to || --left < 0) break;
      const y = (cell / width) | 0;
      const dx = toX - (cell - y * width);
      const dy = toY - y;
      const toward = (dx === 0 ? 0 : 1 << (dx > 0 ? EAST : WEST)) | (dy === 0 ? 0 : 1 << (dy > 0 ? SOUTH : NORTH));
      // The last one pushed is taken first. Closing the longer gap keeps the most ways open.
      const last = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH;
      const open = exits[cell]!;
      for (let turn = 1; turn <= 4; turn++) {
        const side = (last + turn) & 3;
        const next = cell + strides[side]!;
        if (!(open & (1 << side)) || stamps[next]! >= settled) continue;
        if (toward & (1 << side)) now[nowCount++] = (next << DIRECTION_BITS) | side;
        else later[laterCount++] = (next << DIRECTION_BITS) | side;
      }
    }
    this.work += budget - left;
    if (stamps[to]! >= settled) return length;
    return left < 0 ? GAVE_UP : Infinity;
  }

  #byHeap(from: number, to: number, budget: number): number {
    const { width, exits, strides } = this.#grid;
    const frontier = this.#frontier;
    const lengths = this.#lengths;
    const stamps = this.#stamps;
    const reached = (this.#round - 1) << DIRECTION_BITS;
    const settled = this.#round << DIRECTION_BITS;
    const toX = to % width;
    const toY = (to - toX) / width;
    const limit = this.work + budget;
    lengths[from] = 0;
    stamps[from] = reached;
    frontier.reset(openDistance(true, (from % width) - toX, Math.floor(from / width) - toY));
    for (let cell = from; cell >= 0; cell = frontier.pop()) {
      if (stamps[cell]! >= settled) continue;
      if (cell === to) return lengths[cell]!;
      if (++this.work > limit) return GAVE_UP;
      stamps[cell]! += settled - reached;
      const y = (cell / width) | 0;
      const dx = cell - y * width - toX;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        if (!(exits[cell]! & (1 << direction))) continue;
        const next = cell + strides[direction]!;
        const length = lengths[cell]! + stepLength(direction);
        if (stamps[next]! >= settled || (stamps[next]! >= reached && lengths[next]! < length + TOLERANCE)) continue;
        stamps[next] = reached | direction;
        lengths[next] = length;
        frontier.push(next, length + openDistance(true, dx + STEP_X[direction]!, y - toY + STEP_Y[direction]!));
      }
    }
    return Infinity;
  }
}
