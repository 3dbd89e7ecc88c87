// Each user's own JSON, by key: course work, bots in the making.
import { sql } from 'kysely';
import { type Connection, succeeds } from './connection.js';
import type { Database, DraftRow } from './tables.js';

export class Drafts {
  readonly #db: Database;

  constructor({ db }: Connection) {
    this.#db = db;
  }

  get(userId: string, key: string): Promise<DraftRow | undefined> {
    return this.#of(userId).selectAll().where('key', '=', key).executeTakeFirst();
  }

  async list(userId: string, prefix = ''): Promise<DraftRow[]> {
    const start = sql`substr(key, 1, ${sql.lit([...prefix].length)})`;
    const rows = await this.#of(userId).selectAll().where(start, '=', prefix).execute();
    // Sorted here, since the databases' collations differ.
    return rows.sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  /** How many drafts a user has besides this one, and their size in bytes. */
  usage(userId: string, exceptKey: string): Promise<{ count: number; bytes: number }> {
    return this.#of(userId)
      .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(octet_length(value)), 0)`.as('bytes')])
      .where('key', '!=', exceptKey)
      .executeTakeFirstOrThrow();
  }

  /** False where the user is gone. */
  put(draft: DraftRow): Promise<boolean> {
    const { value, updated_at } = draft;
    return succeeds(
      this.#db
        .insertInto('drafts')
        .values(draft)
        .onConflict((conflict) => conflict.columns(['user_id', 'key']).doUpdateSet({ value, updated_at }))
        .execute(),
    );
  }

  async delete(userId: string, key: string): Promise<void> {
    await this.#db.deleteFrom('drafts').where('user_id', '=', userId).where('key', '=', key).execute();
  }

  #of(userId: string) {
    return this.#db.selectFrom('drafts').where('user_id', '=', userId);
  }
}
