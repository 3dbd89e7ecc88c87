// A map as the searches see it: numbered cells, each with a bit for every direction that leads out of it.
import { BLOCKED, EAST_WALL, type MazeMap, SOUTH_WALL } from '../map.js';

/** Directions 0 to 3 are `HEADINGS`; 4 + n lies between n and the next one clockwise. */
export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3] as const;
export const SIDES = 4;
export const STEP_X = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const STEP_Y = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);

export interface Grid {
  readonly width: number;
  readonly diagonal: boolean;
  /** Bit n is set where direction n is open. A blocked cell has none. */
  readonly exits: Uint8Array;
  /** What a step in each direction adds to a cell's number. */
  readonly strides: Int32Array;
}

/** The side after this one, clockwise. */
export const nextSide = (side: number): number => (side + 1) & 3;

/** Whether all four moves round the square between a side of the cell and the next side are open. */
export function isOpenSquare({ exits, strides }: Grid, cell: number, side: number): boolean {
  const other = nextSide(side);
  const both = (1 << side) | (1 << other);
  return (
    (exits[cell]! & both) === both &&
    (exits[cell + strides[side]!]! & (1 << other)) !== 0 &&
    (exits[cell + strides[other]!]! & (1 << side)) !== 0
  );
}

export function gridOf({ width, height, cells }: MazeMap, diagonal = false): Grid {
  const exits = new Uint8Array(cells.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const bits = cells[cell]!;
      if (x + 1 < width && !(bits & (BLOCKED | EAST_WALL)) && !(cells[cell + 1]! & BLOCKED)) {
        exits[cell]! |= 1 << EAST;
        exits[cell + 1]! |= 1 << WEST;
      }
      if (y + 1 < height && !(bits & (BLOCKED | SOUTH_WALL)) && !(cells[cell + width]! & BLOCKED)) {
        exits[cell]! |= 1 << SOUTH;
        exits[cell + width]! |= 1 << NORTH;
      }
    }
  }
  const strides = Int32Array.from(STEP_X, (dx, direction) => dx + STEP_Y[direction]! * width);
  const grid = { width, diagonal, exits, strides };
  if (diagonal) addDiagonals(grid);
  return grid;
}

/** A diagonal cuts no corner, so it needs its whole square open. */
function addDiagonals(grid: Grid): void {
  const { exits, width } = grid;
  for (let cell = 0; cell < exits.length; cell++) {
    if (!isOpenSquare(grid, cell, EAST)) continue;
    exits[cell + width]! |= 1 << (SIDES + NORTH);
    exits[cell]! |= 1 << (SIDES + EAST);
    exits[cell + 1]! |= 1 << (SIDES + SOUTH);
    exits[cell + width + 1]! |= 1 << (SIDES + WEST);
  }
}

export const stepLength = (direction: number): number => (direction < SIDES ? 1 : Math.SQRT2);

/** The length of a way over these distances across and down, with no wall between. */
export function openDistance(diagonal: boolean, dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return diagonal ? Math.abs(across - down) + Math.SQRT2 * Math.min(across, down) : across + down;
}

/** The first step of the straight way: diagonally while that helps, or with four neighbours across, and then the rest. */
function straightDirection(diagonal: boolean, dx: number, dy: number): number {
  if (dx === 0) return dy > 0 ? SOUTH : NORTH;
  if (dy === 0 || !diagonal) return dx > 0 ? EAST : WEST;
  if (dx > 0) return SIDES + (dy > 0 ? EAST : NORTH);
  return SIDES + (dy > 0 ? SOUTH : WEST);
}

/** Whether the straight way between two cells is open. Its cells after the first are added to `way`, as far as it goes. */
export function walkStraight(
  { width, diagonal, exits, strides }: Grid,
  from: number,
  to: number,
  way?: number[],
): boolean {
  let dx = (to % width) - (from % width);
  let dy = (to - from - dx) / width;
  for (let cell = from; cell !== to; ) {
    const direction = straightDirection(diagonal, dx, dy);
    if (!(exits[cell]! & (1 << direction))) return false;
    cell += strides[direction]!;
    dx -= STEP_X[direction]!;
    dy -= STEP_Y[direction]!;
    way?.push(cell);
  }
  return true;
}
