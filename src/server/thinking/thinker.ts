// The bounded queue in front of the worker threads. Bots' moves have threads of their own, since a player
// waits on each; and a user's other tasks run one at a time, so that nobody's hard ones take every thread.
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { QuadrilleError } from '../../core/errors.js';
import { packagePath } from '../../node/package.js';
import type { Limits } from '../limits.js';
import { Locks } from '../locks.js';
import { busy, refusal } from '../problems.js';
import type { Tasks } from './tasks.js';
import type { Answer, Job } from './worker.js';

/** An idle thread gives its memory back after this long. */
const IDLE_MS = 10 * 60_000;

/** Threads, and the count of the tasks that wait for them or run on them. */
class Lane {
  readonly pool: Piscina<Job, Answer>;
  readonly #limits: Limits;
  readonly #byUser = new Map<string, number>();
  waiting = 0;

  constructor(limits: Limits) {
    const filename = pathToFileURL(packagePath('dist/server/thinking/worker.js')).href;
    this.pool = new Piscina({ filename, minThreads: 0, maxThreads: limits.threads, idleTimeout: IDLE_MS });
    this.#limits = limits;
  }

  checkRoom(userId: string): void {
    const { waitingTasks, waitingTasksPerUser } = this.#limits;
    if (this.waiting >= waitingTasks || (this.#byUser.get(userId) ?? 0) >= waitingTasksPerUser) throw busy();
  }

  async admit<T>(userId: string, work: () => Promise<T>): Promise<T> {
    this.checkRoom(userId);
    this.#count(userId, 1);
    try {
      return await work();
    } finally {
      this.#count(userId, -1);
    }
  }

  async run(job: Job): Promise<Answer> {
    const signal = AbortSignal.timeout(this.#limits.taskMs);
    try {
      return await this.pool.run(job, { signal });
    } catch (error) {
      throw signal.aborted ? refusal('TOO_HARD', 'The server gave up working this out: it took too long.') : error;
    }
  }

  #count(userId: string, by: number): void {
    this.waiting += by;
    const count = (this.#byUser.get(userId) ?? 0) + by;
    if (count > 0) this.#byUser.set(userId, count);
    else this.#byUser.delete(userId);
  }
}

export class Thinker {
  readonly #bots: Lane;
  readonly #others: Lane;
  readonly #turns = new Locks();

  constructor(limits: Limits) {
    // One user may well have many games against bots, and each move is brief.
    this.#bots = new Lane({ ...limits, waitingTasksPerUser: limits.waitingTasks / 2 });
    this.#others = new Lane(limits);
  }

  get waiting(): number {
    return this.#bots.waiting + this.#others.waiting;
  }

  /** Refuses now where a bot's move would be refused. */
  checkRoomForBot(userId: string): void {
    this.#bots.checkRoom(userId);
  }

  async run<Name extends keyof Tasks>(
    userId: string,
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    const job = { name, args };
    const answer = await (name === 'botMove'
      ? this.#bots.admit(userId, () => this.#bots.run(job))
      : this.#others.admit(userId, () => this.#turns.run(userId, () => this.#others.run(job))));
    if ('result' in answer) return answer.result as ReturnType<Tasks[Name]>;
    throw new QuadrilleError(answer.refusal.code, answer.refusal.message, answer.refusal.details);
  }

  async close(): Promise<void> {
    await Promise.all([this.#bots.pool.destroy(), this.#others.pool.destroy()]);
  }
}
