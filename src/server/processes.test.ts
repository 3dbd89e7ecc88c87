// Real `quadrille serve` processes: killed, raced, stopped, and robbed of their database.
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { serve } from '../../test/cli.js';
import { createClient } from '../client/index.js';
import { cluster, databases, postgres } from '../store/fixtures/databases.js';
import { CORRIDOR } from './fixtures/harness.js';

const KILLS = 4;
const PLAYERS = 8;
const BATCH = ['left', 'right', 'left'] as const;

async function newPlayer(url: string) {
  const client = createClient({ url });
  await client.createUser('Bob');
  return { client, token: client.token, id: (await client.createGame('maze', CORRIDOR)).id };
}

describe.each(databases)('processes on $kind', ({ create }) => {
  it('lose no answered move and keep no half batch, when killed under load again and again', async () => {
    const database = await create();
    let server = await serve({ database });
    const players = await Promise.all(Array.from({ length: PLAYERS }, () => newPlayer(server.url)));
    const answered = players.map(() => 0);
    for (let kill = 0; kill < KILLS; kill++) {
      let toGo = 40 + 13 * kill;
      let killed: Promise<unknown> | undefined;
      const playUntilKilled = async ({ id, token }, index: number) => {
        const client = createClient({ url: server.url, token });
        for (;;) {
          // A round's first request repeats the one that the last kill left unanswered.
          const { seq } = await client.play('maze', id, BATCH, { seq: answered[index] });
          expect(seq).toBe(answered[index] + BATCH.length);
          answered[index] = seq;
          if (--toGo === 0) killed = server.stop('SIGKILL');
        }
      };
      for (const { reason } of await Promise.allSettled(players.map(playUntilKilled)))
        expect(reason.code).toBe('NETWORK_ERROR');
      await killed;
      server = await serve({ database });
      for (const [index, { id, token }] of players.entries()) {
        const { moves } = await createClient({ url: server.url, token }).record('maze', id);
        expect([answered[index], answered[index] + BATCH.length]).toContain(moves.length);
        expect(moves.map(({ move }) => move)).toEqual(moves.map((_, n) => BATCH[n % BATCH.length]));
      }
    }
    await server.stop();
  });

  it('start together, migrate once, and settle races between them', async () => {
    const database = await create();
    const servers = await Promise.all([serve({ database }), serve({ database })]);
    const { id, token } = await newPlayer(servers[0].url);
    const clients = servers.map(({ url }) => createClient({ url, token }));
    const race = (send) => Promise.allSettled([1, 2, 3, 4].map((n) => send(clients[n % 2], n)));
    let seq = 0;
    for (let round = 0; round < 10; round++) {
      const rivals = await race((client, n) => client.play('maze', id, Array(n).fill('left'), { seq }));
      expect(rivals.map(({ reason }) => reason?.code ?? 'won').sort()).toEqual([...Array(3).fill('STALE_SEQ'), 'won']);
      seq = rivals.find(({ value }) => value).value.seq;

      const repeats = await race((client) => client.play('maze', id, ['right'], { seq }));
      expect(repeats.map(({ value }) => value.seq)).toEqual(Array(4).fill(seq + 1));

      const unguarded = await race((client) => client.play('maze', id, ['left']));
      expect(unguarded.map(({ value }) => value.seq - seq).sort()).toEqual([2, 3, 4, 5]);
      seq += 5;
      for (const client of clients) expect((await client.getGame('maze', id)).seq).toBe(seq);
    }
    await clients[0].signOut();
    await expect(clients[1].me()).rejects.toMatchObject({ status: 401 });
    await Promise.all(servers.map((server) => server.stop()));
  });

  it.runIf(process.platform !== 'win32')('finish requests in flight and close streams on SIGTERM', async () => {
    const server = await serve({ database: await create() });
    const { id, token } = await newPlayer(server.url);
    const headers = { authorization: `Bearer ${token}` };
    const stream = await fetch(`${server.url}/maze/${id}/events`, { headers });
    const slow = request(`${server.url}/maze/${id}/moves`, {
      method: 'POST',
      headers: { ...headers, expect: '100-continue' },
    });
    await once(slow, 'continue');
    const exit = server.stop('SIGTERM');
    expect(await stream.text()).toContain('id: 0\n');
    const [response] = await once(slow.end('{"moves":["left"]}'), 'response');
    expect(JSON.parse(await text(response))).toMatchObject({ seq: 1 });
    expect(await exit).toEqual([0, null]);
    expect(server.output()).not.toContain(token);
  });
});

it.runIf(postgres)('answers 503 while PostgreSQL is away, and recovers by itself, streams too', async () => {
  const database = await postgres.create();
  const servers = await Promise.all([serve({ database }), serve({ database })]);
  const { client, id, token } = await newPlayer(servers[0].url);
  const events = createClient({ url: servers[1].url, token }).watch('maze', id);
  expect((await events.next()).value.seq).toBe(0);
  const health = async () => (await fetch(`${servers[0].url}/health`)).status;

  await (await cluster()).stop();
  try {
    const unavailable = { status: 503, code: 'DATABASE_UNAVAILABLE' };
    await expect(client.play('maze', id, ['left'], { seq: 0 })).rejects.toMatchObject(unavailable);
    await expect(client.getGame('maze', id)).rejects.toMatchObject(unavailable);
    expect(await health()).toBe(503);
  } finally {
    await (await cluster()).start();
  }
  await expect.poll(health).toBe(200);
  for (const seq of [0, 1]) {
    await client.play('maze', id, ['left'], { seq });
    expect((await events.next()).value.seq).toBe(seq + 1);
  }
  await events.return(null);
  await Promise.all(servers.map((server) => server.stop()));
});
