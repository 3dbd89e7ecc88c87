// Play without a proof, for boards that have no streets and for a snake that is not yet on them.
import type { Random } from '../../../../core/random.js';
import { findEscape } from '../../escape.js';
import { after, type Position } from '../../position.js';
import { search } from '../astar.js';
import { astarForward } from '../astar-forward.js';
import type { Decision } from '../thought.js';

export function survive(position: Position, random: Random): Decision {
  const decision = astarForward(position, random, position.board.cells);
  if (findEscape(after(position, decision.path)).verdict === 'open') return decision;
  const wayOut = findEscape(position);
  return wayOut.verdict === 'open' ? { path: wayOut.path.slice(0, 1), searched: wayOut.path } : decision;
}

/** A hungry snake's path to the apple: one with any way out after it, however tight, or a last meal with none. */
export function snatch(position: Position, lastMeal: boolean): Decision | null {
  const decision = search(position, position.apple, position.board.cells);
  if (decision.path.length === 0) return null;
  return lastMeal || findEscape(after(position, decision.path)).verdict === 'open' ? decision : null;
}
