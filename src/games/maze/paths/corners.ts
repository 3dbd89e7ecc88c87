// The corners of obstacles, as a graph (the simple subgoal graph of Uras, Koenig and Hernández, 2013,
// extended here to four neighbours and to thin walls).
//
// A corner is a cell with two open sides whose square is not open. A way that bends anywhere else can be
// flipped across that square at no cost. So some shortest way runs from corner to corner in legs whose whole
// box is open and holds no other corner, and each leg is as long as the straight way. To find the corners
// that one such leg reaches from a cell, sweep along one side of the box and cast rays along the other,
// never longer than the ray before. Rays are looked up, so a sweep costs its length and not its area.
import { EAST, type Grid, isOpenSquare, NORTH, nextSide, SIDES, SOUTH, stepLength, WEST } from './grid.js';

export const NO_CORNER = -1;

/** Pairs of directions, to sweep along and to cast rays in, that cover every box round a cell. */
const STRAIGHT_SWEEPS = [EAST, NORTH, EAST, SOUTH, WEST, NORTH, WEST, SOUTH];
const DIAGONAL_SWEEPS = [NORTH, EAST, SOUTH, WEST].flatMap((side) => [
  SIDES + side,
  side,
  SIDES + side,
  nextSide(side),
]);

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
    const { diagonal, exits, strides } = this.#grid;
    seen.count = 0;
    for (let side = 0; side < SIDES; side++) {
      const ray = this.#rays[SIDES * cell + side]!;
      const steps = (ray >> 1) + 1;
      if (ray & 1) this.#add(seen, cell + steps * strides[side]!, steps);
    }
    const sweeps = diagonal ? DIAGONAL_SWEEPS : STRAIGHT_SWEEPS;
    for (let pair = 0; pair < sweeps.length; pair += 2) {
      if (exits[cell]! & (1 << sweeps[pair]!)) this.#sweep(cell, sweeps[pair]!, sweeps[pair + 1]!, seen);
    }
  }

  #sweep(origin: number, along: number, side: number, seen: Sightings): void {
    const { exits, strides } = this.#grid;
    const rays = this.#rays;
    const stride = strides[along]!;
    // A corner on a diagonal lies in two sweeps, and only one reports it. On a side, a ray has found it.
    const reportsEnd = along === SIDES + side;
    let reach = rays[SIDES * origin + side]! >> 1;
    for (let cell = origin, steps = 1; (reach > 0 || reportsEnd) && exits[cell]! & (1 << along); steps++) {
      cell += stride;
      if (this.#numbers[cell] !== NO_CORNER) {
        if (reportsEnd) this.#add(seen, cell, steps * Math.SQRT2);
        return;
      }
      const ray = rays[SIDES * cell + side]!;
      if (ray >> 1 >= reach) continue;
      reach = ray >> 1;
      if (ray & 1) this.#add(seen, cell + (reach + 1) * strides[side]!, steps * stepLength(along) + reach + 1);
    }
  }

  #add(seen: Sightings, cell: number, length: number): void {
    seen.corners[seen.count] = this.#numbers[cell]!;
    seen.lengths[seen.count++] = length;
  }

  /** The ray of the next cell that way must be known. */
  #measureRay(cell: number, side: number): void {
    if (!(this.#grid.exits[cell]! & (1 << side))) return;
    const next = cell + this.#grid.strides[side]!;
    this.#rays[SIDES * cell + side] = this.#numbers[next] === NO_CORNER ? this.#rays[SIDES * next + side]! + 2 : 1;
  }
}
