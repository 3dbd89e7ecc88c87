import type { Random } from '../../../core/random.js';
import type { Position } from '../position.js';
import { astar } from './astar.js';
import { astarForward } from './astar-forward.js';
import { best } from './best/index.js';
import { greedy } from './greedy.js';
import { BOT_LABELS } from './labels.js';
import { botFrom, type Decision, type SnakeBotDefinition } from './thought.js';

/** A classic bot resigns after this many attempts without eating. */
const ATTEMPTS = 5;

function classic(decide: (position: Position, random: Random) => Decision): SnakeBotDefinition['create'] {
  return (random) => botFrom(() => (position, hunger) => (hunger >= ATTEMPTS ? 'resign' : decide(position, random)));
}

export const bots = {
  greedy: { ...BOT_LABELS.greedy, create: classic(greedy) },
  astar: { ...BOT_LABELS.astar, create: classic(astar) },
  'astar-forward': { ...BOT_LABELS['astar-forward'], create: classic(astarForward) },
  best: { ...BOT_LABELS.best, create: (random) => botFrom((board) => best(board, random)) },
} satisfies Record<string, SnakeBotDefinition>;
