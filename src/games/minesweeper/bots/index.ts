import type { BotDefinition } from '../../../core/definition.js';
import { coach } from '../coach.js';
import type { MinesweeperTypes } from '../rules.js';

const first: BotDefinition<MinesweeperTypes> = {
  title: 'Best',
  about: 'Reveals the first covered cell.',
  create: () => ({ move: (view) => coach(view).move ?? 'resign' }),
};

export const bots = { safest: first, best: first };
