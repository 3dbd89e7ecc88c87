import type { BotDefinition } from '../../../core/definition.js';
import { inside, manhattan, samePoint } from '../../../core/grid.js';
import { DIRECTIONS, stepFrom } from '../directions.js';
import type { SnakeTypes } from '../rules.js';

const nearest: BotDefinition<SnakeTypes> = {
  title: 'Best First Search',
  about: 'Takes the safe step that ends nearest to the apple.',
  create: () => ({
    move(view) {
      const taken = [...view.body.slice(0, Math.max(2, view.body.length - 1)), ...view.walls];
      const steps = DIRECTIONS.map((move) => ({ move, to: stepFrom(view.body[0]!, move) }))
        .filter(({ to }) => inside(view, to) && !taken.some((point) => samePoint(point, to)))
        .sort((a, b) => manhattan(a.to, view.apple!) - manhattan(b.to, view.apple!));
      const stalled = view.steps > (view.score + 5) * view.width * view.height;
      return stalled ? 'resign' : (steps[0]?.move ?? view.heading);
    },
  }),
};

export const bots = { greedy: nearest, astar: nearest, 'astar-forward': nearest, best: nearest };
