// Every limit of the server. docs/api.md states them in one table.
import { availableParallelism } from 'node:os';

const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  bodyBytes: 2 * MIB,
  boardCells: 1_100_000,
  batchMoves: 10_000,
  gameMoves: 1_000_000,
  /** For each user, and for each address without a token. */
  requestsPerMinute: 6000,
  streamsPerUser: 100,
  /** What a stream may have unread before its reader counts as stalled. */
  streamBacklogBytes: 4 * MIB,
  heartbeatMs: 15_000,
  draftBytes: 256 * KIB,
  draftDepth: 1000,
  draftsPerUser: 500,
  draftBytesPerUser: 8 * MIB,
  /** Of sessions, and of API tokens. */
  tokensPerUser: 50,
  signInAttempts: 10,
  signInWindowMs: 5 * 60_000,
  waitingPasswords: 100,
  cacheBytes: 256 * MIB,
  /** For hints, reviews and boards; bots' moves have as many again. */
  threads: Math.min(8, Math.max(2, availableParallelism() - 1)),
  waitingTasks: 256,
  waitingTasksPerUser: 16,
  taskMs: 30_000,
  leaderboardLength: 50,
};

export type Limits = Readonly<typeof LIMITS>;
