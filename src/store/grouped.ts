/** Keeps a statement under the databases' limits on parameters, and a notice in one piece. */
const MAX_GROUP = 200;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns work on many items into work on one. Calls made in the same turn of the event loop, or while a
 * group is under way, go together: so an idle server adds no delay, and a busy one shares each round trip
 * and each flush to disk. A group starts only after all of its calls were made, so a read is never stale.
 */
export function grouped<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let busy = false;

  async function flush(): Promise<void> {
    const group = queue.splice(0, MAX_GROUP);
    try {
      const results = await run(group.map(({ item }) => item));
      for (const [index, { resolve }] of group.entries()) resolve(results[index]!);
    } catch (error) {
      // Those who queued meanwhile would each wait as long again, for a database that has just failed.
      for (const { reject } of [...group, ...queue.splice(0)]) reject(error);
    }
    busy = queue.length > 0;
    if (busy) setImmediate(flush);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!busy) setImmediate(flush);
      busy = true;
    });
}
