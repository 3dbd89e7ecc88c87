// What the rules, the solver and the file formats all know about a board of numbered cells.
import type { Size } from '../../core/grid.js';
import type { Random } from '../../core/random.js';

/** The up to eight cells that touch a cell, row by row. */
export function neighbours({ width, height }: Size, cell: number): number[] {
  const x = cell % width;
  const y = (cell - x) / width;
  const left = x > 0 ? -1 : 0;
  const right = x < width - 1 ? 1 : 0;
  const last = y < height - 1 ? cell + width : cell;
  const found: number[] = [];
  for (let middle = y > 0 ? cell - width : cell; middle <= last; middle += width) {
    for (let other = middle + left; other <= middle + right; other++) if (other !== cell) found.push(other);
  }
  return found;
}

/** A mine, among the numbers of a field. */
export const MINE = 9;

/** The truth about a board: for each cell, `MINE` or the number of mines that it touches. */
export function fieldOf(size: Size, mines: Iterable<number>): Uint8Array {
  const field = new Uint8Array(size.width * size.height);
  for (const mine of mines) {
    field[mine] = MINE;
    for (const other of neighbours(size, mine)) if (field[other] !== MINE) field[other]!++;
  }
  return field;
}

/** The cells of a field that hold mines, row by row. */
export function minesOf(field: Uint8Array): number[] {
  const mines: number[] = [];
  for (let cell = field.indexOf(MINE); cell >= 0; cell = field.indexOf(MINE, cell + 1)) mines.push(cell);
  return mines;
}

/**
 * The first `count` cells of a random permutation that are not spared, so that another first click
 * moves only the mines that it must. Records replay this draw: it is frozen.
 */
export function drawMines(size: Size, count: number, spared: readonly number[], random: Random): number[] {
  const order = new Int32Array(size.width * size.height);
  for (let cell = 0; cell < order.length; cell++) order[cell] = cell;
  const mines: number[] = [];
  for (let place = 0; mines.length < count; place++) {
    const drawn = place + random.int(order.length - place);
    const cell = order[drawn]!;
    order[drawn] = order[place]!;
    if (!spared.includes(cell)) mines.push(cell);
  }
  return mines;
}
