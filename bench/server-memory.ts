// A server's memory with many open event streams, and over a long spell of load, on SQLite.
// Usage: npm run bench -- server-memory [--streams 5000] [--minutes 10] [--rate 1000]
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { figure, printTable, quadrillePlayer, type Subject, scratch, startSubject, Wire } from './server/harness.js';

const STREAMS_PER_USER = 50;
const PLAYERS = 32;
/** Short games, so that there are soon more of them than the cache holds. */
const MOVES_PER_GAME = 10;
const READINGS = 5;
const MB = 2 ** 20;

const { values: flags } = parseArgs({
  options: {
    streams: { type: 'string', default: '5000' },
    minutes: { type: 'string', default: '10' },
    rate: { type: 'string', default: '1000' },
  },
});
const rows: string[][] = [];

async function read(subject: Subject, when: string): Promise<void> {
  const { rss } = await subject.usage();
  const { heapUsed } = await subject.usage('collect');
  const metrics = await (await fetch(`http://127.0.0.1:${subject.port}/metrics`)).text();
  const gauge = (name: string): string => figure(Number(RegExp(`^quadrille_${name} (\\d+)`, 'm').exec(metrics)![1]));
  rows.push([
    when,
    figure(rss / MB),
    figure(heapUsed / MB),
    gauge('open_streams'),
    gauge('cached_games'),
    gauge('moves_total'),
  ]);
}

/** Each stream follows a game of its own. */
async function withStreams(subject: Subject): Promise<void> {
  await read(subject, 'at rest');
  const wires: Wire[] = [];
  let token = '';
  for (let opened = 0; opened < Number(flags.streams); opened++) {
    const wire = Object.assign(new Wire(subject.port), { token });
    if (opened % STREAMS_PER_USER === 0) await wire.signUp();
    token = wire.token;
    await wire.send('GET', `${await wire.newGame()}/events`);
    wires.push(wire);
  }
  await read(subject, 'with streams open');
  for (const wire of wires) wire.close();
}

async function underLoad(subject: Subject): Promise<void> {
  const players = await Promise.all(Array.from({ length: PLAYERS }, () => quadrillePlayer([subject.port])));
  const stepMs = (1000 * PLAYERS) / Number(flags.rate);
  const start = performance.now();
  let step = 0;
  for (let reading = 1; reading <= READINGS; reading++) {
    const minutes = (reading * Number(flags.minutes)) / READINGS;
    for (; performance.now() - start < minutes * 60_000; step++) {
      if (step % MOVES_PER_GAME === 0) await Promise.all(players.map((player) => player.newGame()));
      await Promise.all(players.map((player) => player.move()));
      await sleep(Math.max(0, start + step * stepMs - performance.now()));
    }
    await read(subject, `after ${minutes} minutes of load`);
  }
  for (const player of players) player.close();
}

for (const part of [withStreams, underLoad]) {
  const subject = await startSubject('quadrille', join(scratch, `${part.name}.db`));
  await part(subject);
  await subject.stop();
}
printTable(['when', 'resident, MB', 'heap in use, MB', 'streams', 'cached games', 'moves so far'], rows);
