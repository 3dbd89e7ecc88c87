// What a robot has learned of a maze, and the shortest way through it if no unseen wall exists.
//
// Each cell holds a flood value: at most its number of steps to a goal. A new wall can only raise those, so
// instead of flooding the whole maze again, an A* search from the robot uses them as its estimate and raises
// the ones that it finds too low (Adaptive A*, Koenig and Likhachev, 2005). The way is as short as a full
// flood's, and the search stays near the robot and the way.
import type { Point, Size } from '../../../core/grid.js';
import { emptyMap } from '../map.js';
import { flood } from '../paths/flood.js';
import { Frontier } from '../paths/frontier.js';
import { type Grid, gridOf, SIDES } from '../paths/grid.js';

/** Back, right, left, ahead: of equally good sides the search takes the last, so ways run straight. */
const TURNS = [2, 1, 3, 0];

export class Chart {
  readonly #grid: Grid;
  readonly #values: Int32Array;
  readonly #frontier = new Frontier();
  /** For the cells that the search numbered `#round` has reached: the steps to them, and the side they were entered toward. */
  readonly #reached: Int32Array;
  readonly #steps: Int32Array;
  readonly #entries: Uint8Array;
  #round = 0;

  constructor(size: Size, goals: readonly Point[]) {
    const blank = { ...emptyMap(size), goals };
    this.#grid = gridOf(blank);
    this.#values = flood(blank);
    this.#reached = new Int32Array(this.#values.length);
    this.#steps = new Int32Array(this.#values.length);
    this.#entries = new Uint8Array(this.#values.length);
  }

  isOpen(cell: number, side: number): boolean {
    return (this.#grid.exits[cell]! & (1 << side)) !== 0;
  }

  beside(cell: number, side: number): number {
    return cell + this.#grid.strides[side]!;
  }

  addWall(cell: number, side: number): void {
    if (!this.isOpen(cell, side)) return;
    this.#grid.exits[cell]! &= ~(1 << side);
    this.#grid.exits[this.beside(cell, side)]! &= ~(1 << (side ^ 2));
  }

  /** The sides to go toward, the first step last; `null` where the walls seen leave no way. */
  plan(from: number, facing: number): number[] | null {
    const [values, steps, reached, entries] = [this.#values, this.#steps, this.#reached, this.#entries];
    const round = ++this.#round;
    const settled: number[] = [];
    reached[from] = round;
    steps[from] = 0;
    entries[from] = facing;
    this.#frontier.reset(values[from]!);
    let cell = from;
    for (; cell >= 0 && values[cell]! > 0; cell = this.#frontier.pop()) {
      settled.push(cell);
      for (let turn = 0; turn < SIDES; turn++) {
        const side = (entries[cell]! + TURNS[turn]!) & 3;
        const next = this.beside(cell, side);
        if (!this.isOpen(cell, side) || (reached[next] === round && steps[next]! <= steps[cell]! + 1)) continue;
        reached[next] = round;
        steps[next] = steps[cell]! + 1;
        entries[next] = side;
        this.#frontier.push(next, steps[next]! + values[next]!);
      }
    }
    if (cell < 0) return null;
    for (const passed of settled) values[passed] = steps[cell]! - steps[passed]!;
    const sides: number[] = [];
    for (; cell !== from; cell = this.beside(cell, entries[cell]! ^ 2)) sides.push(entries[cell]!);
    return sides;
  }
}
