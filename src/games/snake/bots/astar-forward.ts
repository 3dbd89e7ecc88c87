// A* Search with Forward Checking: A*, but it looks at where a decision leads before making it. A
// breadth-first search from that position tells whether it is a dead end, and how far off the tail is.
// Where A* has no safe path to the apple, the same check picks the step. It goes the long way round
// to its tail, which stirs the body, whereas plain A* chases its tail round the same loop until it resigns.
import type { Random } from '../../../core/random.js';
import { after, isWon, NONE, neighbours, type Position, safeSteps } from '../position.js';
import { search } from './astar.js';
import type { Decision } from './thought.js';

interface Outlook {
  /** Whether the head is shut in, away from the tail. */
  readonly deadEnd: boolean;
  /** The steps to the tail or, in a dead end, the cells that are left to move in. */
  readonly room: number;
  readonly searched: readonly number[];
}

function checkForward(position: Position): Outlook {
  const { board, body } = position;
  const tail = body.at(-1)!;
  const distance = new Int32Array(board.cells).fill(NONE);
  for (const cell of body.slice(0, -1)) distance[cell] = 0;
  const queue = safeSteps(position);
  for (const cell of queue) distance[cell] = 1;
  for (const cell of queue) {
    if (cell === tail) return { deadEnd: false, room: distance[cell]!, searched: queue };
    for (const next of neighbours(board, cell)) {
      if (distance[next] !== NONE) continue;
      distance[next] = distance[cell]! + 1;
      queue.push(next);
    }
  }
  return { deadEnd: !isWon(position), room: queue.length, searched: queue };
}

export function astarForward(position: Position, random: Random, limit?: number): Decision {
  const toApple = search(position, position.apple, limit);
  if (toApple.path.length > 0 && !checkForward(after(position, toApple.path)).deadEnd) return toApple;

  // Shuffled, so that ties do not fall the same way on every lap.
  const [chosen] = random
    .shuffle(safeSteps(position))
    .map((cell) => ({ cell, ...checkForward(after(position, [cell])) }))
    .sort((a, b) => Number(a.deadEnd) - Number(b.deadEnd) || b.room - a.room);
  return chosen ? { path: [chosen.cell], searched: chosen.searched } : toApple;
}
