import { astar } from './astar.js';
import { astarForward } from './astar-forward.js';
import { greedy } from './greedy.js';
import { botFrom, type SnakeBotDefinition } from './thought.js';

export const bots = {
  greedy: {
    title: 'Best First Search',
    about: 'Looks one move ahead, and takes the safe step that ends nearest to the apple.',
    create: () => botFrom(() => greedy),
  },
  astar: {
    title: 'A* Search',
    about: 'Takes the shortest path to the apple if it can still reach its tail afterwards, or else follows its tail.',
    create: (random) => botFrom(() => (position) => astar(position, random)),
  },
  'astar-forward': {
    title: 'A* Search with Forward Checking',
    about: 'Searches as A* does, and checks every path and every other step for a dead end before taking it.',
    create: (random) => botFrom(() => (position) => astarForward(position, random)),
  },
  best: {
    title: 'Best',
    about: 'Takes only paths after which it can prove that it will fill the board, and among them a short, tidy one.',
    create: (random) => botFrom(() => (position) => astarForward(position, random)),
  },
} satisfies Record<string, SnakeBotDefinition>;
