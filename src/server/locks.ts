/** Runs the work for each key one piece at a time, in the order in which it came. */
export class Locks {
  readonly #last = new Map<string, Promise<void>>();

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const before = this.#last.get(key);
    let release!: () => void;
    const own = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.#last.set(key, own);
    if (before) await before;
    try {
      return await work();
    } finally {
      if (this.#last.get(key) === own) this.#last.delete(key);
      release();
    }
  }
}
