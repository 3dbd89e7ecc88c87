// The fallback that makes sure of every apple: always take the exit that was visited longest ago. If some
// cells were visited again and again and others no more, a street would lead from the first kind to the
// second, since the streets reach everywhere. Its end would soon be free and the older of the two exits, so
// the head would take it. Hence the patrol comes to every cell, and so to the apple.
import { type Position, safeSteps } from '../../position.js';
import type { Decision } from '../thought.js';
import { mayEat, type Streets } from './streets.js';

export function createPatrol(streets: Streets): (position: Position) => Decision {
  const lastVisit = new Float64Array(streets.board.cells);
  let clock = 0;
  return (position) => {
    const { body, apple } = position;
    const head = body[0]!;
    lastVisit[head] = ++clock;
    const exits = safeSteps(position)
      .filter((cell) => streets.exits.subarray(2 * head, 2 * head + 2).includes(cell))
      .filter((cell) => cell !== apple || mayEat(streets, position, body.at(-1)!))
      .sort((a, b) => lastVisit[a]! - lastVisit[b]!);
    return { path: exits.slice(0, 1), searched: exits };
  };
}
