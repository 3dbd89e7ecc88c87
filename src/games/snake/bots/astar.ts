// A* Search (Hart, Nilsson and Raphael, 1968). It always expands the cell with the lowest
// f = steps so far + Manhattan distance to the goal. That distance never overestimates, so the first
// path to reach the goal is a shortest one. The search treats the body as standing still.
import { manhattan, pointOf } from '../../../core/grid.js';
import type { Random } from '../../../core/random.js';
import { after, isWon, neighbours, type Position, safeSteps } from '../position.js';
import type { Decision } from './thought.js';

/** Unless told otherwise, a search gives up after expanding this many cells. */
const MAX_EXPANDED = 2000;

interface Node {
  readonly cell: number;
  readonly steps: number;
  readonly parent: Node | null;
}

const pathTo = (node: Node): number[] => {
  const path: number[] = [];
  for (let at = node; at.parent; at = at.parent) path.push(at.cell);
  return path.reverse();
};

/** A shortest path from the head to the goal, which may be the tail; it is empty if none was found. */
export function search(position: Position, goal: number, limit: number = MAX_EXPANDED): Decision {
  const { board, body } = position;
  const closed = new Uint8Array(board.cells);
  for (const cell of body) closed[cell] = cell === goal ? 0 : 1;
  const searched: number[] = [];
  // f is a small whole number, so a list of nodes for each f does the work of a priority queue.
  const frontier: Node[][] = [];

  function add(cell: number, parent: Node): void {
    const f = parent.steps + 1 + manhattan(pointOf(board, cell), pointOf(board, goal));
    frontier[f] ??= [];
    frontier[f].push({ cell, steps: parent.steps + 1, parent });
  }

  for (const cell of safeSteps(position)) add(cell, { cell: body[0]!, steps: 0, parent: null });
  for (let f = 0; f < frontier.length; f++) {
    for (let node = frontier[f]?.pop(); node && searched.length < limit; node = frontier[f]?.pop()) {
      if (node.cell === goal) return { path: pathTo(node), searched };
      if (closed[node.cell]) continue;
      closed[node.cell] = 1;
      searched.push(node.cell);
      for (const cell of neighbours(board, node.cell)) if (!closed[cell]) add(cell, node);
    }
  }
  return { path: [], searched };
}

const searchTail = (position: Position): Decision => search(position, position.body.at(-1)!);

/** A snake that can reach its tail can follow it for ever. */
const canReachTail = (position: Position): boolean => isWon(position) || searchTail(position).path.length > 0;

export function astar(position: Position, random: Random): Decision {
  const toApple = search(position, position.apple);
  if (toApple.path.length > 0 && canReachTail(after(position, toApple.path))) return toApple;

  // One step only: the apple may be safe to take after it.
  const toTail = searchTail(position);
  if (toTail.path.length > 0) return { path: toTail.path.slice(0, 1), searched: toTail.searched };

  return { path: random.shuffle(safeSteps(position)).slice(0, 1), searched: toApple.searched };
}
