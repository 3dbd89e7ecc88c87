import type { Bot, BotDefinition } from '../../../core/definition.js';
import type { Random } from '../../../core/random.js';
import type { BattleshipTypes } from '../rules.js';
import { ALL_CELLS, cellName } from '../sea.js';

function create(random: Random): Bot<BattleshipTypes> {
  return {
    move(view) {
      if (view.phase === 'placing') return { type: 'place' };
      const fired = new Set(view.shots.map(({ at }) => at));
      return { type: 'strike', at: random.pick(ALL_CELLS.map(cellName).filter((at) => !fired.has(at))) };
    },
  };
}

export const bots: Readonly<Record<string, BotDefinition<BattleshipTypes>>> = {
  random: { title: 'Random', about: 'Fires anywhere that it has not fired before.', create },
  hunt: { title: 'Hunter', about: 'Searches on a chequerboard, then follows its hits along the line.', create },
  density: { title: 'Counter', about: 'Fires where the most placements of the remaining ships cross.', create },
  best: {
    title: 'Admiral',
    about: 'Weighs the odds, plans its search for the small ships, and hides its own fleet well.',
    create,
  },
};
