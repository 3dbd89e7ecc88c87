import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { QuadrilleError } from '../core/errors.js';
import { type Connection, DatabaseError, type Head, type Listener } from './connection.js';
import { CHANNEL } from './migrations.js';
import type { Tables } from './tables.js';

const POOL_SIZE = 8;
const CONNECT_TIMEOUT_MS = 5000;
/** A database that is silent for this long counts as gone. */
const QUERY_TIMEOUT_MS = 20_000;
const RECONNECT_MS = 500;
/** A connection that only listens would never notice that its peer has vanished. */
const PING_MS = 15_000;
const CONFLICTS = ['23503', '23505'];

const ignore = (): void => {};

/** Counts and times are `bigint`, which pg would give as strings; ours all fit a number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** The pool as Kysely takes it, with errors coded and broken connections thrown away. */
function adapt(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch((error) => {
        throw new DatabaseError(error);
      });
      let broken: DatabaseError | undefined;
      const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
        if (broken) throw broken;
        return client.query(text, values).catch((error) => {
          if (CONFLICTS.includes(error.code)) throw new DatabaseError(error, true);
          broken = new DatabaseError(error);
          throw broken;
        });
      };
      return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
    },
  };
}

function parseHeads(payload?: string): Head[] | null {
  if (!payload) return null;
  return payload.split(' ').map((head) => {
    const [id = '', version] = head.split(':');
    return { id, version: Number(version) };
  });
}

/** Listens for as long as it takes, and gives the way to stop. */
async function keepListening(config: pg.ClientConfig, listener: Listener): Promise<() => Promise<void>> {
  let client: pg.Client;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    const own = new pg.Client(config);
    client = own;
    let lost = false;
    const retry = (): void => {
      if (lost || stopped) return;
      lost = true;
      clearInterval(timer);
      own.end().catch(ignore);
      timer = setTimeout(connect, RECONNECT_MS);
    };
    own.on('error', retry).on('end', retry);
    own.on('notification', ({ payload }) => listener(parseHeads(payload)));
    try {
      await own.connect();
      await own.query(`listen ${CHANNEL}`);
    } catch {
      return retry();
    }
    if (lost || stopped) return;
    timer = setInterval(() => own.query('select 1').catch(retry), PING_MS);
    // Whatever happened while nobody listened was not announced.
    listener(null);
  }

  await connect();
  return () => {
    stopped = true;
    clearInterval(timer);
    return client.end().catch(ignore);
  };
}

function labelOf(url: string): string {
  // A socket's address has no host, which `URL` takes only without a user.
  const bare = url.replace(/\/\/.*@/, '//');
  if (!URL.canParse(bare)) {
    throw new QuadrilleError('INVALID_DATABASE', 'A PostgreSQL address looks like postgres://user@host:5432/name.');
  }
  return bare.replace(/\?.*/, '');
}

export function connectPostgres(url: string): Connection {
  const label = labelOf(url);
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'quadrille',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    types,
  };
  // A connection that breaks fails its next query; the event needs a listener only so as not to end the process.
  const pool = new pg.Pool({ ...config, max: POOL_SIZE })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: adapt(pool) }) });
  let stopListening: (() => Promise<void>) | undefined;

  return {
    kind: 'postgres',
    label,
    db,
    epoch: () => undefined,
    lastEpoch: () => undefined,
    async listen(listener) {
      stopListening = await keepListening(config, listener);
    },
    snapshot: (read) => db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read),
    async close() {
      await stopListening?.();
      await db.destroy();
    },
  };
}
