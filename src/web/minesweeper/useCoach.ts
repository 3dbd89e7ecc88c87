import { useEffect, useState } from 'react';
import type { Remark } from '../../core/definition.js';
import type { MinesweeperAdvice } from '../../games/minesweeper/schemas.js';
import { useLoad } from '../shell/hooks.js';
import type { Session } from './useSession.js';

export interface Coaching {
  readonly advice: MinesweeperAdvice | undefined;
  readonly showOdds: boolean;
  readonly odds: MinesweeperAdvice['odds'];
  readonly oddsRemark: Remark | undefined;
  readonly error: Error | undefined;
  askHint(): void;
  switchOdds(): void;
}

function oddsRemark({ odds, exact }: MinesweeperAdvice): Remark {
  if (!odds) return { headline: 'This board is too large for odds.', reason: 'Hints still work.' };
  return {
    headline: exact ? 'These odds are exact.' : 'These odds are estimates.',
    reason: 'A figure is the chance of a mine, in percent. A tick is safe, and an outlined flag is not proved.',
  };
}

/** A hint holds until cells open; odds, once asked for, follow the game. */
export function useCoach({ game, hint, begin }: Session): Coaching {
  const position = game?.status === 'PLAYING' ? `${game.id} ${game.score}` : undefined;
  const [wish, setWish] = useState<{ at: string | undefined; count: number }>();
  const [showOdds, setShowOdds] = useState(false);
  const hinting = wish !== undefined && (wish.at ?? position) === position;
  const wanted = position !== undefined && (hinting || showOdds);
  const { value, error } = useLoad(wanted && `${position} ${wish?.count}`, async () => (wanted ? hint() : undefined));
  useEffect(() => {
    // A hint asked of a blank board belongs to the game that it brings about.
    if (position && wish && !wish.at) setWish({ ...wish, at: position });
  }, [position, wish]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: odds make a game unranked, so each game must ask anew
  useEffect(() => () => void (game && setShowOdds(false)), [game?.id]);
  return {
    error,
    showOdds,
    advice: hinting ? value : undefined,
    odds: showOdds ? value?.odds : undefined,
    oddsRemark: showOdds && value ? oddsRemark(value) : undefined,
    askHint(): void {
      begin();
      setWish({ at: position, count: (wish?.count ?? 0) + 1 });
    },
    switchOdds(): void {
      begin();
      setShowOdds(!showOdds);
    },
  };
}
