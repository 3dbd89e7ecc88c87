import type { Random } from '../../../core/random.js';
import type { Position } from '../position.js';
import { astar } from './astar.js';
import { astarForward } from './astar-forward.js';
import { best } from './best/index.js';
import { greedy } from './greedy.js';
import { botFrom, type Decision, type SnakeBotDefinition } from './thought.js';

/** A classic bot resigns after this many attempts without eating. */
const ATTEMPTS = 5;

function classic(decide: (position: Position, random: Random) => Decision): SnakeBotDefinition['create'] {
  return (random) => botFrom(() => (position, hunger) => (hunger >= ATTEMPTS ? 'resign' : decide(position, random)));
}

export const bots = {
  greedy: {
    title: 'Best First Search',
    about: 'Looks one move ahead, and takes the safe step that ends nearest to the apple.',
    create: classic(greedy),
  },
  astar: {
    title: 'A* Search',
    about: 'Takes the shortest path to the apple if it can still reach its tail afterwards, or else follows its tail.',
    create: classic(astar),
  },
  'astar-forward': {
    title: 'A* Search with Forward Checking',
    about: 'Searches as A* does, and checks every path and every other step for a dead end before taking it.',
    create: classic(astarForward),
  },
  best: {
    title: 'Best',
    about: 'Keeps to one-way streets on which it cannot be trapped, and looks for a short path that walls nothing off.',
    create: (random) => botFrom((board) => best(board, random)),
  },
} satisfies Record<string, SnakeBotDefinition>;
