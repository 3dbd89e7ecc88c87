// The corners of obstacles, as a graph (the simple subgoal graph of Uras, Koenig and Hernández, 2013,
// extended here to four neighbours and to thin walls).
//
// A corner is a cell with two open sides whose square is not open. A way that bends anywhere else can be
// flipped across that square at no cost. So some shortest way runs from corner to corner in legs whose whole
// box is open and holds no other corner, and each leg is as long as the straight way. To find the corners
// that one such leg reaches from a cell, sweep along one side of the box and cast rays along the other,
// never longer than the ray before. Rays are looked up, and a sweep hops to the next one that is shorter.
import { EAST, type Grid, isOpenSquare, NORTH, nextSide, SIDES, SOUTH, stepLength, WEST } from './grid.js';

const NO_CORNER = -1;

interface Sweep {
  /** The direction to go in, and the side on which to cast rays. */
  readonly along: number;
  readonly side: number;
}

/** Either list covers every box round a cell. */
const STRAIGHT_SWEEPS = [EAST, WEST].flatMap((along) => [NORTH, SOUTH].map((side) => ({ along, side })));
const DIAGONAL_SWEEPS = [NORTH, EAST, SOUTH, WEST].flatMap((first) =>
  [first, nextSide(first)].map((side) => ({ along: SIDES + first, side })),
);

const LONGEST_HOP = 255;

/** The corners near a cell, with their distances from it. It is filled anew by each look. */
export interface Sightings {
  count: number;
  readonly corners: number[];
  readonly lengths: number[];
}

export const noSightings = (): Sightings => ({ count: 0, corners: [], lengths: [] });

function isCorner(grid: Grid, cell: number): boolean {
  for (let side = 0; side < SIDES; side++) {
    const both = (1 << side) | (1 << nextSide(side));
    if ((grid.exits[cell]! & both) === both && !isOpenSquare(grid, cell, side)) return true;
  }
  return false;
}

export class Corners {
  /** Each corner's cell. */
  readonly cells: Int32Array;
  readonly #grid: Grid;
  /** Each cell's corner, or `NO_CORNER`. */
  readonly #numbers: Int32Array;
  /** For each cell and side: twice the plain cells that lie that way, plus one if a corner comes after them. */
  readonly #rays: Uint16Array;
  readonly #sweeps: readonly Sweep[];
  /** For each cell and sweep: how far on the next corner, shorter ray or wall is. */
  readonly #hops: Uint8Array;

  constructor(grid: Grid) {
    const size = grid.exits.length;
    const cells: number[] = [];
    this.#grid = grid;
    this.#numbers = new Int32Array(size);
    for (let cell = 0; cell < size; cell++)
      this.#numbers[cell] = isCorner(grid, cell) ? cells.push(cell) - 1 : NO_CORNER;
    this.cells = Int32Array.from(cells);
    this.#rays = new Uint16Array(SIDES * size);
    for (let cell = 0; cell < size; cell++) {
      this.#measureRay(cell, NORTH);
      this.#measureRay(cell, WEST);
      this.#measureRay(size - 1 - cell, SOUTH);
      this.#measureRay(size - 1 - cell, EAST);
    }
    this.#sweeps = grid.diagonal ? DIAGONAL_SWEEPS : STRAIGHT_SWEEPS;
    this.#hops = new Uint8Array(this.#sweeps.length * size);
    for (let sweep = 0; sweep < this.#sweeps.length; sweep++) this.#measureHops(sweep);
  }

  /** The corners through which a shortest way may leave a cell: only itself, if it is one. */
  gatesOf(cell: number, seen: Sightings): void {
    if (this.#numbers[cell] === NO_CORNER) this.lookFrom(cell, seen);
    else {
      seen.count = 0;
      this.#add(seen, cell, 0);
    }
  }

  /** The other corners that one leg reaches from a cell. */
  lookFrom(cell: number, seen: Sightings): void {
    const { strides } = this.#grid;
    seen.count = 0;
    for (let side = 0; side < SIDES; side++) {
      const ray = this.#rays[SIDES * cell + side]!;
      const steps = (ray >> 1) + 1;
      if (ray & 1) this.#add(seen, cell + steps * strides[side]!, steps);
    }
    for (let sweep = 0; sweep < this.#sweeps.length; sweep++) this.#sweep(cell, sweep, seen);
  }

  #sweep(origin: number, sweep: number, seen: Sightings): void {
    const { along, side } = this.#sweeps[sweep]!;
    const { strides } = this.#grid;
    // A corner on a diagonal lies in two sweeps, and only one reports it. On a side, a ray has found it.
    const reportsEnd = along === SIDES + side;
    let reach = this.#rays[SIDES * origin + side]! >> 1;
    for (let cell = origin, steps = 0; reach > 0 || reportsEnd; ) {
      const hop = this.#hops[this.#sweeps.length * cell + sweep]!;
      if (hop === 0) return;
      steps += hop;
      cell += hop * strides[along]!;
      if (this.#numbers[cell] !== NO_CORNER) {
        if (reportsEnd) this.#add(seen, cell, steps * Math.SQRT2);
        return;
      }
      const ray = this.#rays[SIDES * cell + side]!;
      if (ray >> 1 >= reach) continue;
      reach = ray >> 1;
      if (ray & 1) this.#add(seen, cell + (reach + 1) * strides[side]!, steps * stepLength(along) + reach + 1);
    }
  }

  #add(seen: Sightings, cell: number, length: number): void {
    seen.corners[seen.count] = this.#numbers[cell]!;
    seen.lengths[seen.count++] = length;
  }

  #measureHops(sweep: number): void {
    const { along, side } = this.#sweeps[sweep]!;
    const { exits, strides } = this.#grid;
    const [hops, rays, count, stride] = [this.#hops, this.#rays, this.#sweeps.length, strides[along]!];
    // Against the sweep, so that each hop can be made of the ones after it.
    for (let done = 0; done < exits.length; done++) {
      const cell = stride < 0 ? done : exits.length - 1 - done;
      if (!(exits[cell]! & (1 << along))) continue;
      let hop = 1;
      for (let next = cell + stride; this.#numbers[next] === NO_CORNER; next = cell + hop * stride) {
        const further = hops[count * next + sweep]!;
        const shorter = rays[SIDES * next + side]! >> 1 < rays[SIDES * cell + side]! >> 1;
        if (shorter || further === 0 || hop + further > LONGEST_HOP) break;
        hop += further;
      }
      hops[count * cell + sweep] = hop;
    }
  }

  /** The ray of the next cell that way must be known. */
  #measureRay(cell: number, side: number): void {
    if (!(this.#grid.exits[cell]! & (1 << side))) return;
    const next = cell + this.#grid.strides[side]!;
    this.#rays[SIDES * cell + side] = this.#numbers[next] === NO_CORNER ? this.#rays[SIDES * next + side]! + 2 : 1;
  }
}
