// Users, their tokens, and the count of failed sign-ins.
import { type Connection, succeeds } from './connection.js';
import { grouped } from './grouped.js';
import type { AttemptRow, Database, TokenRow, UserRow } from './tables.js';

const CACHED_TOKENS = 50_000;

export class Users {
  readonly #connection: Connection;
  readonly #db: Database;
  readonly #lookUp: (hash: string) => Promise<TokenRow | undefined>;
  /** Replaced and never emptied, so that a look-up which was under way cannot put a revoked token back. */
  #tokens = new Map<string, TokenRow>();
  #epoch: number | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.#db = connection.db;
    this.#lookUp = grouped(async (hashes) => {
      const rows = await this.#db.selectFrom('tokens').selectAll().where('hash', 'in', hashes).execute();
      const found = new Map(rows.map((row) => [row.hash, row]));
      return hashes.map((hash) => found.get(hash));
    });
  }

  create(user: UserRow, token: TokenRow): Promise<void> {
    return this.#db.transaction().execute(async (trx) => {
      await trx.insertInto('users').values(user).execute();
      await trx.insertInto('tokens').values(token).execute();
    });
  }

  find(column: 'id' | 'login', value: string): Promise<UserRow | undefined> {
    return this.#db.selectFrom('users').selectAll().where(column, '=', value).executeTakeFirst();
  }

  /** False where the login is another user's. */
  update(id: string, changes: Partial<UserRow>): Promise<boolean> {
    return succeeds(this.#db.updateTable('users').set(changes).where('id', '=', id).execute());
  }

  /** Sets a password and ends the user's sessions: all but the one kept or, with none kept, API tokens too. */
  setPassword(id: string, password: string, keptHash?: string): Promise<void> {
    return this.#revoking(async (trx) => {
      await trx.updateTable('users').set({ password }).where('id', '=', id).execute();
      await trx
        .deleteFrom('tokens')
        .where('user_id', '=', id)
        .$if(keptHash !== undefined, (query) => query.where('name', 'is', null).where('hash', '!=', keptHash!))
        .execute();
    });
  }

  /** Deletes a user with their tokens, their drafts and every game that they still have a seat in. */
  delete(id: string): Promise<void> {
    return this.#revoking(async (trx) => {
      const own = trx.selectFrom('seats').select('game_id').where('user_id', '=', id);
      await trx.deleteFrom('games').where('id', 'in', own).execute();
      await trx.deleteFrom('users').where('id', '=', id).execute();
    });
  }

  /** The token with this hash. One that any process has revoked is never found. */
  async token(hash: string): Promise<TokenRow | undefined> {
    const epoch = this.#connection.epoch();
    if (epoch === undefined) return this.#lookUp(hash);
    if (epoch !== this.#epoch || this.#tokens.size >= CACHED_TOKENS) this.#tokens = new Map();
    this.#epoch = epoch;
    const cache = this.#tokens;
    const token = cache.get(hash) ?? (await this.#lookUp(hash));
    if (token) cache.set(hash, token);
    return token;
  }

  /** A user's sessions and API tokens, oldest first. */
  tokensOf(userId: string): Promise<TokenRow[]> {
    return this.#db.selectFrom('tokens').selectAll().where('user_id', '=', userId).orderBy('created_at').execute();
  }

  /** False where the user is gone. */
  addToken(token: TokenRow): Promise<boolean> {
    return succeeds(this.#db.insertInto('tokens').values(token).execute());
  }

  /** False where the password has changed since it was checked: the change was to end every session, this one too. */
  addSession(token: TokenRow, password: string): Promise<boolean> {
    return this.#db.transaction().execute(async (trx) => {
      // An update, since it takes the row's lock on both databases.
      const unchanged = await trx
        .updateTable('users')
        .set({ password })
        .where('id', '=', token.user_id)
        .where('password', '=', password)
        .returning('id')
        .executeTakeFirst();
      if (unchanged) await trx.insertInto('tokens').values(token).execute();
      return unchanged !== undefined;
    });
  }

  revokeToken(hash: string): Promise<void> {
    return this.#revoking((trx) => trx.deleteFrom('tokens').where('hash', '=', hash).execute());
  }

  /** Counts a try at a password before it is checked, so that tries sent together are all counted. */
  async countAttempt(login: string, now: number, windowMs: number): Promise<AttemptRow> {
    await this.#db.deleteFrom('attempts').where('expires_at', '<=', now).execute();
    return this.#db
      .insertInto('attempts')
      .values({ login, count: 1, expires_at: now + windowMs })
      .onConflict((conflict) =>
        conflict.column('login').doUpdateSet((row) => ({ count: row('attempts.count', '+', 1) })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  async clearAttempts(login: string): Promise<void> {
    await this.#db.deleteFrom('attempts').where('login', '=', login).execute();
  }

  async #revoking(write: (trx: Database) => Promise<unknown>): Promise<void> {
    try {
      await this.#db.transaction().execute(write);
    } finally {
      this.#tokens = new Map();
    }
  }
}
