import type { Review } from '../../core/definition.js';
import { replayMatch } from '../../core/match.js';
import type { GameRecord } from '../../core/record.js';
import { plural } from '../../core/text.js';
import { rules } from './rules.js';

export function review(record: GameRecord): Review {
  const { score, steps } = replayMatch(rules, record).view();
  return {
    headline: `${plural(score, 'apple')}.`,
    reason: `It took ${plural(steps, 'step')}.`,
    figures: [],
    moves: [],
  };
}
