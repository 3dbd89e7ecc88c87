// Whether listing and resuming stay flat as a SQLite database grows, and what a stored game weighs.
// One game of 20 moves is played over HTTP and then copied in SQL; a tenth of the copies are the measuring user's.
// Usage: npm run bench -- server-scale [--games 1000000]
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import Sqlite from 'better-sqlite3';
import {
  figure,
  flagMove,
  percentile,
  printTable,
  type Subject,
  scratch,
  startSubject,
  Wire,
} from './server/harness.js';

const FIRST_SIZE = 10_000;
const MOVES = 20;
const OWN_SHARE = 10;
const OTHER_USERS = 10_007;
const SAMPLES = 500;
const WARM_UP_SAMPLES = 400;
/** Prime, so that steps of it reach every game once before any twice. */
const STRIDE = 7919;

const { values: flags } = parseArgs({ options: { games: { type: 'string', default: '1000000' } } });
const file = join(scratch, 'games.db');
const idOf = (n: number): string => n.toString(16).padStart(20, '0');

async function withServer<T>(token: string, use: (wire: Wire, subject: Subject) => Promise<T>): Promise<T> {
  const subject = await startSubject('quadrille', file);
  const wire = Object.assign(new Wire(subject.port), { token });
  const result = await use(wire, subject);
  wire.close();
  await subject.stop();
  return result;
}

/** Copies the one played game to the ids from `from` up to `to`. */
function fill(original: string, from: number, to: number): void {
  const db = new Sqlite(file);
  db.pragma('journal_mode = off');
  db.pragma('foreign_keys = off');
  db.pragma('cache_size = -200000');
  const id = `printf('%020x', n)`;
  const user = `iif(n % ${OWN_SHARE} = 0, user_id, printf('%016x', n % ${OTHER_USERS}))`;
  for (const [table, key] of Object.entries({ games: 'id', log: 'game_id', seats: 'game_id' })) {
    const columns = db.prepare<[], string>(`select name from pragma_table_info('${table}')`).pluck().all();
    const values = columns.map((column) => ({ [key]: id, user_id: user })[column] ?? column);
    db.prepare(
      `with recursive numbers(n) as (select ${from} union all select n + 1 from numbers where n + 1 < ${to}),
       original as materialized (select * from ${table} where ${key} = ?)
       insert into ${table} select ${values} from numbers cross join original`,
    ).run(original);
  }
  db.close();
}

/** "CPU / median latency" for requests made one after another, each about a different game of the user's. */
async function measure(wire: Wire, subject: Subject, games: number, pathOf: (id: string) => string): Promise<string> {
  const latencies: number[] = [];
  let before = 0;
  for (let sample = 0; sample < WARM_UP_SAMPLES + SAMPLES; sample++) {
    if (sample === WARM_UP_SAMPLES) before = (await subject.usage()).cpuUs;
    const sent = performance.now();
    await wire.send('GET', pathOf(idOf(OWN_SHARE * ((sample * STRIDE) % (games / OWN_SHARE)))));
    if (sample >= WARM_UP_SAMPLES) latencies.push(performance.now() - sent);
  }
  const cpuMs = ((await subject.usage()).cpuUs - before) / SAMPLES / 1000;
  return `${figure(cpuMs, 2)} / ${figure(percentile(latencies, 0.5), 2)}`;
}

const { token, path } = await withServer('', async (wire) => {
  await wire.signUp();
  const path = await wire.newGame();
  for (let seq = 0; seq < MOVES; seq++) await wire.send('POST', `${path}/moves`, { moves: [flagMove(seq)], seq });
  return { token: wire.token, path };
});

const rows: string[][] = [];
for (let stored = 0, games = FIRST_SIZE; games <= Number(flags.games); stored = games, games *= 10) {
  fill(path.split('/')[2]!, stored, games);
  const figures = await withServer(token, async (wire, subject) => [
    await measure(wire, subject, games, () => '/games'),
    await measure(wire, subject, games, (id) => `/games?cursor=${id}`),
    await measure(wire, subject, games, (id) => `/minesweeper/${id}`),
  ]);
  rows.push([figure(games), ...figures, figure(statSync(file).size / games)]);
}
console.log('Server CPU / median latency, in ms:\n');
printTable(['stored games', 'first page of 50', 'any page of 50', 'resuming, not cached', 'bytes a game'], rows);
