import { botOf } from '../../core/definition.js';
import { bots } from './bots/index.js';
import { DIRECTION_WORDS } from './directions.js';
import type { SnakeAdvice, SnakeView } from './schemas.js';

export function coach(view: SnakeView): SnakeAdvice {
  const chosen = botOf({ bots, title: 'Snake' }, 'best', 0).move(view);
  const move = chosen === 'resign' ? view.heading : chosen;
  return { headline: `Go ${DIRECTION_WORDS[move]}.`, reason: 'It leads to the apple.', move, path: [], traps: [] };
}

export { trapWarning } from './warning.js';
