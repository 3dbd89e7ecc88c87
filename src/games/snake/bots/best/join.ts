// Getting a tangled snake onto the streets: a depth-first search for a walk along them that lasts until the
// tail has passed the last wrong-way step. The walk leaves the apple alone, so nothing can hold the tail up.
import { after, freeFrom, NONE, type Position } from '../../position.js';
import { isOnStreets, lawfulLength, type Streets } from './streets.js';

/** Steps tried before giving up, for each segment of the snake. */
const TRIES_PER_SEGMENT = 30;
const NEVER = 2 ** 30;

/** A path after which the snake lies on the streets, or `null` if none was found. */
export function joinStreets(streets: Streets, position: Position): number[] | null {
  const { body, apple } = position;
  const needed = Math.max(1, body.length - lawfulLength(streets, body));
  const free = freeFrom(position);
  free[apple] = NEVER;
  const walk = [{ cell: body[0]!, tried: 0, wasFree: 0 }];
  for (let tries = TRIES_PER_SEGMENT * body.length; tries > 0 && walk.length > 0; tries--) {
    const last = walk.at(-1)!;
    if (walk.length > needed) {
      const path = walk.slice(1).map(({ cell }) => cell);
      return isOnStreets(streets, after(position, path)) ? path : null;
    }
    if (last.tried === 2) {
      free[last.cell] = last.wasFree;
      walk.pop();
      continue;
    }
    const cell = streets.exits[2 * last.cell + last.tried++]!;
    if (cell === NONE || free[cell]! > walk.length) continue;
    walk.push({ cell, tried: 0, wasFree: free[cell]! });
    free[cell] = NEVER;
  }
  return null;
}
