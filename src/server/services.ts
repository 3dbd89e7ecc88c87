// The parts that routes work with, opened and closed together.
import { openStore, type Store } from '../store/index.js';
import { Accounts } from './accounts.js';
import { GameCache } from './games/cache.js';
import { Streams } from './games/streams.js';
import type { Limits } from './limits.js';
import { createMetrics, type Metrics } from './metrics.js';
import { Thinker } from './thinking/thinker.js';

export interface Services {
  readonly limits: Limits;
  readonly store: Store;
  readonly accounts: Accounts;
  readonly cache: GameCache;
  readonly streams: Streams;
  readonly thinker: Thinker;
  readonly metrics: Metrics;
}

export async function openServices(database: string, limits: Limits): Promise<Services> {
  const store = await openStore(database);
  const cache = new GameCache(store, limits.cacheBytes);
  const streams = new Streams(store, cache, limits);
  await store.connection.listen((heads) => streams.hear(heads));
  const thinker = new Thinker(limits);
  const metrics = createMetrics({ cache, streams, thinker });
  return { limits, store, accounts: new Accounts(store.users, limits), cache, streams, thinker, metrics };
}

export async function closeServices({ streams, thinker, store }: Services): Promise<void> {
  streams.close();
  await thinker.close();
  await store.connection.close();
}
