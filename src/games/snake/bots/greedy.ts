// Best First Search, one move ahead: of the steps that do not crash, take the one that ends nearest to
// the apple. It never sees a dead end coming, so it soon walls itself in.
import { manhattan, pointOf } from '../../../core/grid.js';
import { type Position, safeSteps } from '../position.js';
import type { Decision } from './thought.js';

export function greedy(position: Position): Decision {
  const { board, apple } = position;
  const distance = (cell: number): number => manhattan(pointOf(board, cell), pointOf(board, apple));
  const steps = safeSteps(position).sort((a, b) => distance(a) - distance(b));
  return { path: steps.slice(0, 1), searched: steps };
}
