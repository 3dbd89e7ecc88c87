// How to tell that a step walls free cells off, and how many. Every cell has two posts at opposite corners:
// the centre of its block, and a crossing where four blocks meet. The snake passes block centres on one
// hand and crossings on the other, and each step takes it to one new post. If the body already touches that
// post, though it does not lie alongside, the step closes a loop. The free cells in the loop are out of reach
// until the tail has gone by, and the shoelace formula over the snake's track counts them in constant time.
// The edge of the board counts as a single post, and so does each island of walls.
import { pointOf } from '../../../../core/grid.js';
import { NONE } from '../../position.js';
import { flowAt, type Streets } from './streets.js';

/** Cells and posts are numbered together, cells first. Arrays "by street" are indexed as `exits` is. */
export interface Posts {
  readonly count: number;
  /** A post that the head always touches: that of the lay-bys, so that skipping one counts as closing a loop. */
  readonly layBy: number;
  /** The area of all blocks. A loop closed along the edge is known only up to a multiple of it. */
  readonly fullArea: number;
  /** A cell's block centre is at `2 * cell` and its crossing at `2 * cell + 1`. */
  readonly corners: Int32Array;
  /** By corner: the integral of x dy from the middle of the cell to where the post is anchored. */
  readonly toAnchor: Float64Array;
  /** By street: the integral of x dy along it. */
  readonly sweep: Float64Array;
  /** By street: the cell whose body would make this step one alongside, or `NONE` where there is no choice. */
  readonly partner: Int32Array;
  /** By street: the corner that the step comes to. */
  readonly reaches: Int32Array;
  /** By street: the sign that makes the area of a loop closed by it positive. */
  readonly hand: Int8Array;
}

interface Crossings {
  readonly columns: number;
  readonly rows: number;
  /** The first of the crossings that are joined to each by walls or the edge. */
  readonly root: Int32Array;
  readonly toRoot: Float64Array;
}

/** Crossing (i, j) is the top left corner of block (i, j); those round a missing block are joined. */
function joinCrossings({ board, inBlock, left, top }: Streets): Crossings {
  const columns = (board.width - left) >> 1;
  const rows = (board.height - top) >> 1;
  const isMissing = (i: number, j: number): boolean =>
    i < 0 || j < 0 || i >= columns || j >= rows || !inBlock[(top + 2 * j) * board.width + left + 2 * i];
  const stride = columns + 1;
  const root = new Int32Array(stride * (rows + 1)).fill(NONE);
  const toRoot = new Float64Array(root.length);
  for (let first = 0; first < root.length; first++) {
    if (root[first] !== NONE) continue;
    root[first] = first;
    const queue = [first];
    for (const at of queue) {
      const [i, j] = [at % stride, Math.floor(at / stride)];
      const join = (next: number, sweep: number): void => {
        if (root[next] !== NONE) return;
        root[next] = first;
        toRoot[next] = toRoot[at]! - sweep;
        queue.push(next);
      };
      if (i < columns && (isMissing(i, j - 1) || isMissing(i, j))) join(at + 1, 0);
      if (i > 0 && (isMissing(i - 1, j - 1) || isMissing(i - 1, j))) join(at - 1, 0);
      if (j < rows && (isMissing(i - 1, j) || isMissing(i, j))) join(at + stride, 4 * i);
      if (j > 0 && (isMissing(i - 1, j - 1) || isMissing(i, j - 1))) join(at - stride, -4 * i);
    }
  }
  return { columns, rows, root, toRoot };
}

export function postsOf(streets: Streets): Posts {
  const { board, exits, inBlock, left, top, sense } = streets;
  const { columns, rows, root, toRoot } = joinCrossings(streets);
  const layBy = board.cells;
  const firstCentre = layBy + 1;
  const firstCrossing = firstCentre + columns * rows;
  const size = exits.length;
  const corners = new Int32Array(size).fill(layBy);
  const toAnchor = new Float64Array(size);
  const sweep = new Float64Array(size);
  const partner = new Int32Array(size).fill(NONE);
  const reaches = new Int32Array(size);
  const hand = new Int8Array(size);

  for (const cell of board.open) {
    const point = pointOf(board, cell);
    const [x, y] = [point.x - left, point.y - top];
    sweep[2 * cell + 1] = (x + 0.5) * Math.sign(exits[2 * cell + 1]! - cell);
    if (!inBlock[cell]) continue;
    const toCorner = (cornerX: number, cornerY: number): number => ((x + 0.5 + cornerX) / 2) * (cornerY - y - 0.5);
    const crossing = ((y + 1) >> 1) * (columns + 1) + ((x + 1) >> 1);
    corners[2 * cell] = firstCentre + (y >> 1) * columns + (x >> 1);
    corners[2 * cell + 1] = firstCrossing + root[crossing]!;
    toAnchor[2 * cell] = toCorner(x | 1, y | 1);
    toAnchor[2 * cell + 1] = toCorner((x + 1) & ~1, (y + 1) & ~1) + toRoot[crossing]!;
  }

  for (let street = 0; street < size; street++) {
    const [cell, next, other] = [street >> 1, exits[street]!, exits[street ^ 1]!];
    if (next === NONE || other === NONE || !inBlock[cell] || !inBlock[next]) continue;
    if (inBlock[other]) {
      const { dx, dy } = flowAt(board, streets, cell);
      const bridges = corners[2 * cell] !== corners[2 * next];
      partner[street] = cell + dx + dy * board.width;
      reaches[street] = 2 * next + (bridges ? 0 : 1);
      hand[street] = bridges ? sense : -sense;
    } else {
      partner[street] = other;
      reaches[street] = 2 * other;
    }
  }
  const count = firstCrossing + root.length;
  return { count, layBy, fullArea: 4 * columns * rows, corners, toAnchor, sweep, partner, reaches, hand };
}
