// Users, games and drafts, on SQLite or PostgreSQL.
import { existsSync } from 'node:fs';
import { QuadrilleError } from '../core/errors.js';
import { type Connection, explained } from './connection.js';
import { Drafts } from './drafts.js';
import { Lists } from './lists.js';
import { GameLog } from './log.js';
import { migrate, schemaVersion } from './migrations.js';
import { Users } from './users.js';

export interface Store {
  readonly connection: Connection;
  readonly users: Users;
  readonly drafts: Drafts;
  readonly log: GameLog;
  readonly lists: Lists;
}

const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

async function connect(database: string): Promise<Connection> {
  if (isPostgres(database)) return (await import('./postgres.js')).connectPostgres(database);
  if (database.trim() === '' || /^\w{2,}:\/\//.test(database)) {
    throw new QuadrilleError('INVALID_DATABASE', 'A database is the path of a file, or a postgres:// address.');
  }
  const { connectSqlite } = await import('./sqlite.js');
  return explained(`open the database ${database}`, async () => connectSqlite(database));
}

async function prepared(database: string, prepare: (connection: Connection) => Promise<void>): Promise<Connection> {
  const connection = await connect(database);
  try {
    await explained(`open the database ${connection.label}`, () => prepare(connection));
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** Connects to a database that Quadrille has used, and changes nothing in it. */
export async function connectExisting(database: string): Promise<Connection> {
  if (!database.includes('://') && !existsSync(database)) {
    throw new QuadrilleError('INVALID_DATABASE', `There is no database at ${database}.`);
  }
  return prepared(database, async (connection) => {
    if ((await schemaVersion(connection.db, connection)) > 0) return;
    throw new QuadrilleError('INVALID_DATABASE', `${connection.label} is not a Quadrille database.`);
  });
}

/** Opens a file or a `postgres://` address, making or upgrading the tables as needed. */
export async function openStore(database: string): Promise<Store> {
  const connection = await prepared(database, migrate);
  return {
    connection,
    users: new Users(connection),
    drafts: new Drafts(connection),
    log: new GameLog(connection),
    lists: new Lists(connection),
  };
}
