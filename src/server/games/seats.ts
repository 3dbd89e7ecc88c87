// Taking a seat, and giving it up.
import { QuadrilleError } from '../../core/errors.js';
import { notFound, refusal } from '../problems.js';
import { hashToken } from '../secrets.js';
import type { Services } from '../services.js';
import type { GameRef } from './cache.js';
import { seatOf } from './live.js';
import { OPPONENT_SEAT } from './moves.js';
import { type ShownGame, showGame } from './show.js';

export function join({ cache }: Services, userId: string, ref: GameRef, invite: string): Promise<ShownGame> {
  return cache.change(ref, (change) => {
    const { live } = change;
    const { creation, facts, match } = live;
    // Hashes are compared, so that the time taken tells nothing of the invite.
    if (creation.invite === null || hashToken(creation.invite) !== hashToken(invite)) throw notFound('game');
    if (facts.holders[OPPONENT_SEAT] !== userId) {
      if (facts.holders.includes(userId)) throw refusal('OWN_GAME', 'This is your own invite; send it to a friend.');
      if (facts.joined) throw refusal('SEAT_TAKEN', 'Someone else has taken the seat in this game.');
      if (match.over) throw refusal('GAME_OVER', 'This game was given up before anyone joined.');
      change.note({ holders: facts.holders.with(OPPONENT_SEAT, userId), joined: true });
    }
    return () => showGame(live, OPPONENT_SEAT);
  });
}

/** An opponent keeps the game, and wins it if it was on. It is deleted when its last user leaves. */
export function leave({ cache }: Services, userId: string, ref: GameRef): Promise<void> {
  return cache.change(ref, (change) => {
    const { facts, match } = change.live;
    const seat = seatOf(change.live, userId);
    if (facts.joined && !match.over) change.play('resign', seat);
    change.note({ holders: facts.holders.map((holder) => (holder === userId ? null : holder)) });
    return () => {};
  });
}

export async function deleteUser(services: Services, userId: string): Promise<void> {
  const { store, cache } = services;
  for (const ref of await store.lists.sharedGames(userId)) {
    await leave(services, userId, ref).catch((error) => {
      if (!(error instanceof QuadrilleError && error.code === 'NOT_FOUND')) throw error;
    });
  }
  await store.users.delete(userId);
  cache.forgetGamesOf(userId);
}
