import type { Review } from '../../core/definition.js';
import { replayMatch } from '../../core/match.js';
import type { GameRecord } from '../../core/record.js';
import { rules } from './rules.js';

export function review(record: GameRecord): Review {
  const match = replayMatch(rules, record);
  const figures = [{ label: 'Cells opened', value: String(match.score()) }];
  return { headline: match.status(), reason: `${record.moves.length} moves.`, figures, moves: [] };
}
