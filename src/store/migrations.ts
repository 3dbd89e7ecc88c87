// The schema's history. A release only ever adds to the list; all that are due run in one transaction,
// under a lock, so that processes which start together migrate once.
import { setTimeout as sleep } from 'node:timers/promises';
import { type ColumnDefinitionBuilder, type CreateTableBuilder, type SqlBool, sql } from 'kysely';
import { QuadrilleError } from '../core/errors.js';
import type { Connection } from './connection.js';
import type { Database } from './tables.js';

/** PostgreSQL announces new log entries here, as "id:version id:version …"; an empty notice stands for any. */
export const CHANNEL = 'quadrille_log';
/** Any number will do that no other program locks. */
const ADVISORY_LOCK = 0x71756164;
const WAL_TRIES = 50;
const WAL_WAIT_MS = 20;

type Migration = (db: Database, kind: Connection['kind']) => Promise<void>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const partOf = (owner: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(owner).onDelete('cascade');

/** In SQLite such a table is stored in the order of its key, and needs no index beside it. */
function keyedTable(db: Database, kind: Connection['kind'], name: string): CreateTableBuilder<string, never> {
  const table = db.schema.createTable(name);
  return kind === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table;
}

const createUsers: Migration = async (db, kind) => {
  await keyedTable(db, kind, 'users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('login', 'text', (column) => column.unique())
    .addColumn('password', 'text')
    .addColumn('created_at', 'bigint', required)
    .execute();
  await keyedTable(db, kind, 'tokens')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('id', 'text', required)
    .addColumn('user_id', 'text', partOf('users.id'))
    .addColumn('name', 'text')
    .addColumn('created_at', 'bigint', required)
    .execute();
  await db.schema.createIndex('tokens_by_user').on('tokens').column('user_id').execute();
  await keyedTable(db, kind, 'attempts')
    .addColumn('login', 'text', (column) => column.primaryKey())
    .addColumn('count', 'integer', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await db.schema
    .createTable('drafts')
    .addColumn('user_id', 'text', partOf('users.id'))
    .addColumn('key', 'text', required)
    .addColumn('updated_at', 'bigint', required)
    .addColumn('value', 'text', required)
    .addPrimaryKeyConstraint('drafts_key', ['user_id', 'key'])
    .execute();
};

const createGames: Migration = async (db, kind) => {
  await keyedTable(db, kind, 'games')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', required)
    .addColumn('era', 'bigint', required)
    .addColumn('rules', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('preset', 'text')
    .addColumn('opponent', 'text')
    .addColumn('bot', 'text')
    .addColumn('invite', 'text')
    .addColumn('origin', 'text')
    .addColumn('facts', 'text', required)
    .addColumn('brief', 'text')
    .addColumn('seed', 'text', required)
    .addColumn('options', 'text', required)
    .addUniqueConstraint('games_era', ['id', 'era'])
    .execute();
  const hasOrigin = sql<SqlBool>`origin is not null`;
  await db.schema.createIndex('games_by_origin').unique().on('games').column('origin').where(hasOrigin).execute();

  await keyedTable(db, kind, 'log')
    .addColumn('game_id', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('era', 'bigint', required)
    .addColumn('seq', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addColumn('scores', 'text', required)
    .addColumn('request', 'text')
    .addColumn('facts', 'text')
    .addColumn('moves', 'text', required)
    .addColumn('data', 'text')
    .addPrimaryKeyConstraint('log_key', ['game_id', 'version'])
    .addForeignKeyConstraint('log_game', ['game_id', 'era'], 'games', ['id', 'era'], (key) => key.onDelete('cascade'))
    .execute();

  // No key to `users`: a user who is deleted in mid-game must not make the opponent's last move fail.
  await keyedTable(db, kind, 'seats')
    .addColumn('game_id', 'text', partOf('games.id'))
    .addColumn('user_id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('seat', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('preset', 'text')
    .addColumn('elapsed_ms', 'bigint', required)
    .addColumn('rank', 'double precision')
    .addPrimaryKeyConstraint('seats_key', ['game_id', 'user_id'])
    .execute();
  const seatIndex = (name: string, ...columns: string[]) => db.schema.createIndex(name).on('seats').columns(columns);
  const hasRank = sql<SqlBool>`rank is not null`;
  await seatIndex('seats_by_user', 'user_id', 'game', 'game_id').execute();
  await seatIndex('seats_by_rank', 'game', 'preset', 'rank', 'game_id').where(hasRank).execute();
  await seatIndex('seats_by_user_rank', 'user_id', 'game', 'preset', 'rank', 'game_id').where(hasRank).execute();
};

/** One notice for up to 200 entries, which keeps it under PostgreSQL's 8,000 bytes. */
const announceEntries: Migration = async (db, kind) => {
  if (kind !== 'postgres') return;
  await sql`
    create function announce_entries() returns trigger language plpgsql as $$
    begin
      perform pg_notify(${sql.lit(CHANNEL)}, string_agg(game_id || ':' || version, ' '))
      from (select game_id, version, (row_number() over () - 1) / 200 as part from added) as numbered
      group by part;
      return null;
    end $$`.execute(db);
  await sql`
    create trigger announce_entries after insert on log referencing new table as added
    for each statement execute function announce_entries()`.execute(db);
};

const MIGRATIONS: readonly Migration[] = [
  async (db, kind) => {
    for (const step of [createUsers, createGames, announceEntries]) await step(db, kind);
  },
];

/** How many migrations a database has had: 0 for one that Quadrille has never used. A newer one is refused. */
export async function schemaVersion(db: Database, { kind, label }: Connection): Promise<number> {
  const found =
    kind === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'schema_version'`
      : sql`select 1 from pg_tables where tablename = 'schema_version' and schemaname = any(current_schemas(false))`;
  if ((await found.execute(db)).rows.length === 0) return 0;
  const { version } = (await db.selectFrom('schema_version').select('version').executeTakeFirst()) ?? { version: 0 };
  if (version <= MIGRATIONS.length) return version;
  throw new QuadrilleError(
    'NEWER_DATABASE',
    `The database ${label} is from a newer release of Quadrille; upgrade to it.`,
  );
}

/** The switch to a write-ahead log does not wait for other processes by itself. */
async function switchToWriteAheadLog(db: Database): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await sql`pragma journal_mode = WAL`.execute(db);
      return;
    } catch (error) {
      if (tries === WAL_TRIES) throw error;
      await sleep(WAL_WAIT_MS);
    }
  }
}

export async function migrate(connection: Connection): Promise<void> {
  const { db, kind } = connection;
  await schemaVersion(db, connection);
  if (kind === 'sqlite') await switchToWriteAheadLog(db);
  await db.transaction().execute(async (trx) => {
    if (kind === 'postgres') await sql`select pg_advisory_xact_lock(${sql.lit(ADVISORY_LOCK)})`.execute(trx);
    const version = await schemaVersion(trx, connection);
    if (version === 0) {
      await trx.schema.createTable('schema_version').addColumn('version', 'integer', required).execute();
      await trx.insertInto('schema_version').values({ version }).execute();
    }
    for (const migration of MIGRATIONS.slice(version)) await migration(trx, kind);
    // Written even when it is the same, so that a database that cannot be written is refused at the start.
    await trx.updateTable('schema_version').set({ version: MIGRATIONS.length }).execute();
  });
}
