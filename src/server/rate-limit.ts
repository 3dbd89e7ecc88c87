import { refusal } from './problems.js';

const WINDOW_MS = 60_000;

/** Counts a request against its caller, a user's id or else an address, and refuses one too many. */
export type RateLimit = (caller: string) => void;

/** All callers share one window, so it holds only the last minute's, and counting costs a move next to nothing. */
export function rateLimit(perMinute: number): RateLimit {
  const counts = new Map<string, number>();
  let windowEnd = 0;
  return (caller) => {
    const now = performance.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + WINDOW_MS;
    }
    const count = (counts.get(caller) ?? 0) + 1;
    counts.set(caller, count);
    if (count <= perMinute) return;
    const retryAfter = Math.ceil((windowEnd - now) / 1000);
    const message = `That is over ${perMinute} requests a minute; try again in ${retryAfter} s.`;
    throw refusal('RATE_LIMITED', message, { retryAfter });
  };
}
