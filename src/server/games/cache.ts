// The one door to stored games. It keeps games in play in memory, so that a move costs the same in a long
// game as in a short one, and holds three things true:
// - Work on a game runs alone, and starts from everything that any process had stored when its request came.
// - What work sees is durable: a game that was changed in memory and not stored is dropped.
// - Where another process appends first, the work is done again on top of that.
import { LRUCache } from 'lru-cache';
import { QuadrilleError } from '../../core/errors.js';
import type { Store } from '../../store/index.js';
import { Locks } from '../locks.js';
import { busy, notFound } from '../problems.js';
import { isId } from '../secrets.js';
import { Change } from './change.js';
import { history, type LiveGame } from './live.js';

/** A game as a URL names it. */
export interface GameRef {
  readonly game: string;
  readonly id: string;
}

/** Told of each version that comes into memory, or with no game that it is gone. */
export type Observer = (id: string, live?: LiveGame) => void;

interface Cached {
  readonly live: LiveGame;
  /** The store's epoch when the game was last known to be whole. */
  epoch: number | undefined;
  weighedAt: number;
}

/** Each lost race is another's move stored, so only a crowd on one game can use these up. */
const MAX_TRIES = 50;
const MOVES_BETWEEN_WEIGHINGS = 1024;
// Estimates of memory, on the high side.
const BYTES_PER_GAME = 4096;
const BYTES_PER_CELL = 12;
const BYTES_PER_JSON_CHARACTER = 4;

/** The size of a board whose options or view tell one. */
export function cellsOf(board: object): number {
  const { width = 0, height = 0 } = board as { width?: number; height?: number };
  return width * height;
}

function weigh({ match }: LiveGame): number {
  const view = match.view();
  const characters = JSON.stringify([match.options, match.data, view]).length;
  return BYTES_PER_GAME + BYTES_PER_CELL * cellsOf(view) + BYTES_PER_JSON_CHARACTER * characters;
}

export class GameCache {
  readonly #store: Store;
  readonly #games: LRUCache<string, Cached>;
  readonly #locks = new Locks();
  observer: Observer = () => {};
  /** How many moves this process has stored. */
  storedMoves = 0;

  constructor(store: Store, maxBytes: number) {
    this.#store = store;
    this.#games = new LRUCache({ maxSize: maxBytes });
  }

  get count(): number {
    return this.#games.size;
  }

  get bytes(): number {
    return this.#games.calculatedSize;
  }

  read<T>(ref: GameRef, look: (live: LiveGame) => T): Promise<T> {
    return this.#locks.run(ref.id, async () => look((await this.#current(ref)).live));
  }

  /** Stores what `work` does to a game. It gives a function, which makes the answer once that is durable. */
  change<T>(ref: GameRef, work: (change: Change) => Promise<() => T | Promise<T>> | (() => T)): Promise<T> {
    return this.#locks.run(ref.id, async () => {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const cached = await this.#current(ref);
        const change = new Change(cached.live);
        let answer: () => T | Promise<T>;
        try {
          answer = await work(change);
        } catch (error) {
          if (!(change.empty && error instanceof QuadrilleError)) this.#games.delete(ref.id);
          throw error;
        }
        if (change.empty || (await this.#commit(change, cached))) return answer();
      }
      throw busy();
    });
  }

  /** Stores a new game. False where one of the same origin came first. */
  create(change: Change): Promise<boolean> {
    const cached = {
      live: change.live,
      epoch: this.#store.connection.lastEpoch(),
      weighedAt: Number.NEGATIVE_INFINITY,
    };
    return this.#locks.run(change.live.creation.id, () => this.#commit(change, cached));
  }

  /** For games that were deleted behind the cache's back. */
  forgetGamesOf(userId: string): void {
    for (const [id, { live }] of [...this.#games.entries()])
      if (live.facts.holders.includes(userId)) this.#games.delete(id);
  }

  async #commit(change: Change, cached: Cached): Promise<boolean> {
    const { live } = cached;
    const { id } = live.creation;
    const append = change.seal(Date.now());
    let stored = false;
    try {
      stored = await this.#store.log.append(append);
    } finally {
      if (stored && append.summary?.standings.length !== 0) this.#keep(cached);
      else this.#games.delete(id);
    }
    if (!stored) return false;
    this.storedMoves += append.entry.moves.length;
    this.observer(id, live);
    return true;
  }

  async #current({ game, id }: GameRef): Promise<Cached> {
    const epoch = this.#store.connection.lastEpoch();
    let cached = this.#games.get(id);
    if (!cached || epoch === undefined || cached.epoch !== epoch) {
      cached = await (cached ? this.#catchUp(cached) : this.#load(id));
      if (!cached) {
        this.#games.delete(id);
        this.observer(id);
        throw notFound('game');
      }
      cached.epoch = epoch;
      this.#keep(cached);
    }
    if (cached.live.creation.game !== game) throw notFound('game');
    return cached;
  }

  async #load(id: string): Promise<Cached | undefined> {
    const { log } = this.#store;
    const creation = isId(id) && (await log.creation(id));
    let live: LiveGame | undefined;
    if (creation) for await (const moment of history(log, creation)) live = moment.live;
    if (!live) return undefined;
    this.observer(id, live);
    return { live, epoch: undefined, weighedAt: Number.NEGATIVE_INFINITY };
  }

  async #catchUp(cached: Cached): Promise<Cached | undefined> {
    const { log } = this.#store;
    const { live } = cached;
    const { id } = live.creation;
    const latest = await log.latest(id);
    // A log that has shrunk lost its end in a failover.
    if (latest?.era !== live.creation.era || latest.version < live.version) return this.#load(id);
    if (latest.version === live.version) return cached;
    for await (const _ of history(log, live.creation, live)) this.observer(id, live);
    return cached;
  }

  #keep(cached: Cached): void {
    const { live } = cached;
    if (live.seq - cached.weighedAt < MOVES_BETWEEN_WEIGHINGS) return;
    cached.weighedAt = live.seq;
    // The cache takes no new size for a value that it already holds.
    this.#games.delete(live.creation.id);
    this.#games.set(live.creation.id, cached, { size: weigh(live) });
  }
}
