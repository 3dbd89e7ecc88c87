// A backup is a SQLite database, whatever it was taken from, so `serve` can open one as it is. Backing up and
// restoring are the same copy in opposite directions: from one moment of the source, in one transaction.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Kysely, sql } from 'kysely';
import { QuadrilleError } from '../core/errors.js';
import { onFile } from '../node/files.js';
import { type Connection, DatabaseError, explained, using } from './connection.js';
import { connectExisting, openStore } from './index.js';
import { CHANNEL } from './migrations.js';
import type { Database } from './tables.js';

/** The tables that are copied, owners first, each with its key. */
const KEYS = {
  users: ['id'],
  tokens: ['hash'],
  drafts: ['user_id', 'key'],
  games: ['id'],
  log: ['game_id', 'version'],
  seats: ['game_id', 'user_id'],
} as const;
const TABLES = Object.keys(KEYS) as (keyof typeof KEYS)[];
const PAGE = 200;
const DEADLOCK = '40P01';
const DEADLOCK_TRIES = 5;

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

export interface Copied {
  users: number;
  games: number;
}

async function* pagesOf(db: AnyDatabase, table: string, key: readonly string[]): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = db.selectFrom(table).selectAll().orderBy(columns).limit(PAGE);
  for (let rows = await all.execute(); rows.length > 0; ) {
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)![column]));
    rows = await all.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

async function copyTables(from: Database, to: Database, era?: number): Promise<Copied> {
  const [source, target] = [from, to] as unknown as [AnyDatabase, AnyDatabase];
  const copied = { users: 0, games: 0 };
  for (const table of TABLES) {
    for await (const rows of pagesOf(source, table, KEYS[table])) {
      for (const row of rows) if ('era' in row) row.era = era ?? row.era;
      await target.insertInto(table).values(rows).execute();
      if (table === 'users' || table === 'games') copied[table] += rows.length;
    }
  }
  return copied;
}

const open = async (database: string): Promise<Connection> => (await openStore(database)).connection;

function refuseSameFile(file: string, database: string): void {
  const [one, other] = [file, database].map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : null));
  if (one && other && one.ino === other.ino && one.dev === other.dev) {
    throw new QuadrilleError('FILE_ERROR', `${file} is the database itself; name another file.`);
  }
}

/** The file appears only once it is whole. */
export function backUp(database: string, file: string, { replace = false } = {}): Promise<Copied> {
  return using(connectExisting(database), async (source) => {
    refuseSameFile(file, database);
    if (!replace && existsSync(file)) {
      throw new QuadrilleError('FILE_ERROR', `${file} exists already; add --replace to write over it.`);
    }
    const folder = onFile('write', file, () => {
      mkdirSync(dirname(file), { recursive: true });
      return mkdtempSync(join(dirname(file), '.quadrille-backup-'));
    });
    try {
      const partial = join(folder, 'partial.db');
      const copied = await using(open(partial), ({ db }) =>
        explained(`back up ${source.label}`, async () => {
          // With no write-ahead log beside it, the file can be read from a read-only disk.
          await sql`pragma journal_mode = delete`.execute(db);
          return source.snapshot((from) => db.transaction().execute((to) => copyTables(from, to)));
        }),
      );
      onFile('write', file, () => renameSync(partial, file));
      return copied;
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

async function overwrite(source: Connection, target: Connection, replace: boolean): Promise<Copied> {
  return target.db.transaction().execute(async (to) => {
    const tables = sql.join(TABLES.map((table) => sql.table(table)));
    if (target.kind === 'postgres') await sql`lock table ${tables}`.execute(to);
    if (!replace && (await to.selectFrom('users').select('id').limit(1).executeTakeFirst())) {
      throw new QuadrilleError(
        'DATABASE_NOT_EMPTY',
        `${target.label} has users; add --replace to discard all it holds.`,
      );
    }
    if (target.kind === 'postgres') {
      await sql`truncate ${tables}`.execute(to);
      await sql`select pg_notify(${CHANNEL}, '')`.execute(to);
    } else {
      for (const table of TABLES.toReversed()) await to.deleteFrom(table).execute();
    }
    return source.snapshot((from) => copyTables(from, to, Date.now()));
  });
}

/** Servers may go on running: they see all of the old data, and then all of the new. */
export async function restore(file: string, database: string, { replace = false } = {}): Promise<Copied> {
  refuseSameFile(file, database);
  return using(connectExisting(file), (source) =>
    using(open(database), (target) =>
      explained(`restore ${source.label}`, async () => {
        for (let tries = 1; ; tries++) {
          try {
            return await overwrite(source, target, replace);
          } catch (error) {
            // A server's transaction may hold one of the tables, and wait for another.
            const { code } = (error instanceof DatabaseError ? error.cause : {}) as { code?: string };
            if (code !== DEADLOCK || tries === DEADLOCK_TRIES) throw error;
          }
        }
      }),
    ),
  );
}
