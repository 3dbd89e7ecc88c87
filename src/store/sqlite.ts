import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { onFile } from '../node/files.js';
import { type Connection, DatabaseError } from './connection.js';
import type { Tables } from './tables.js';

/** How long a write waits for another process's. The whole process waits with it. */
const BUSY_TIMEOUT_MS = 5000;
/** SQLite cannot notify, so other processes' writes are looked for this often. */
const POLL_MS = 100;
const CACHED_STATEMENTS = 500;
const CONFLICTS = /^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE|FOREIGNKEY)$/;

function guarded<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new DatabaseError(error, error instanceof Sqlite.SqliteError && CONFLICTS.test(error.code));
  }
}

/** The database as Kysely takes it, with prepared statements kept and errors coded. */
function adapt(sqlite: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod(text) {
      // A plain `begin` that reads and then writes fails at once, without waiting, if another process wrote between.
      const statement = guarded(() => sqlite.prepare(text === 'begin' ? 'begin immediate' : text));
      return {
        reader: statement.reader,
        all: (values) => guarded(() => statement.all(values)),
        run: (values) => guarded(() => statement.run(values)),
        iterate: (values) => statement.iterate(values),
      };
    },
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => sqlite.close(),
    get inTransaction() {
      return sqlite.inTransaction;
    },
  };
}

/** Opens a file, making it where there is none. Nothing is written to one that exists. */
export function connectSqlite(path: string): Connection {
  const inMemory = path === ':memory:';
  const label = inMemory ? path : resolve(path);
  if (!inMemory) {
    onFile('open the database', label, () => {
      mkdirSync(dirname(label), { recursive: true });
      // It holds password hashes, so it is made for its owner alone. An existing one is left to SQLite:
      // closing any descriptor of a file drops the process's locks on it.
      if (!existsSync(label)) closeSync(openSync(label, 'a', 0o600));
    });
  }
  const sqlite = guarded(() => new Sqlite(label, { timeout: BUSY_TIMEOUT_MS }));
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(sqlite) }) });
  let dataVersion: Sqlite.Statement<[], number>;
  try {
    sqlite.pragma('synchronous = FULL');
    // Without it, macOS leaves a commit in the drive's cache.
    sqlite.pragma('fullfsync = ON');
    sqlite.pragma('foreign_keys = ON');
    dataVersion = sqlite.prepare<[], number>('pragma data_version').pluck();
  } catch (error) {
    sqlite.close();
    throw new DatabaseError(error);
  }
  let lastEpoch: number | undefined;
  function epoch(): number | undefined {
    lastEpoch = guarded(() => dataVersion.get());
    return lastEpoch;
  }
  let poll: NodeJS.Timeout | undefined;

  return {
    kind: 'sqlite',
    label,
    db,
    epoch,
    lastEpoch: () => lastEpoch,

    async listen(listener) {
      let seen = epoch();
      poll = setInterval(() => {
        const before = seen;
        try {
          seen = epoch();
        } catch {
          // Requests report the failure; the next look catches up.
        }
        if (seen !== before) listener(null);
      }, POLL_MS).unref();
    },

    snapshot: (read) =>
      db.connection().execute(async (held) => {
        await sql`begin deferred`.execute(held);
        try {
          return await read(held);
        } finally {
          await sql`rollback`.execute(held);
        }
      }),

    async close() {
      clearInterval(poll);
      await db.destroy();
      sqlite.close();
    },
  };
}
