import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { describe, expect, it } from 'vitest';
import { databases } from '../../store/fixtures/databases.js';
import { CORRIDOR, flag, PLACE, refusalOf, strike, type TestServer, testServer } from '../fixtures/harness.js';

async function connect({ url }: TestServer, { token }, path: string, headers = {}) {
  const request = get(`${url}${path}/events`, { headers: { authorization: `Bearer ${token}`, ...headers } });
  const [response]: IncomingMessage[] = await once(request, 'response');
  return response.on('error', () => {});
}

/** Reads a stream as it comes over the wire. */
async function listen(...args: Parameters<typeof connect>) {
  const response = await connect(...args);
  let text = '';
  response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
  const events = () => [...text.matchAll(/^id: (\d+)\ndata: (.*)\n\n/gm)];
  return {
    response,
    ended: new Promise((resolve) => response.on('close', resolve)),
    text: () => text,
    ids: () => events().map(([, id]) => Number(id)),
    games: () => events().map(([, , data]) => JSON.parse(data)),
  };
}

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe.each(databases)('an event stream on $kind', ({ create }) => {
  it('resumes from Last-Event-ID without gap or repeat, while moves come through two servers', async () => {
    const database = await create();
    const [one, other] = [await testServer({ database }), await testServer({ database, limits: { cacheBytes: 1 } })];
    const bob = await one.user();
    const game = await bob.start('maze', CORRIDOR);
    const turn = (n: number) => [one, other][n % 2].as(bob.token).post(`${game.path}/moves`, { moves: ['left'] });
    for (const n of range(1, 5)) await turn(n);

    const fresh = await listen(one, bob, game.path);
    const opening = [one, other].map((server) => listen(server, bob, game.path, { 'last-event-id': '2' }));
    for (const n of range(6, 30)) await turn(n);
    expect(fresh.response.headers['content-type']).toBe('text/event-stream');
    await expect.poll(fresh.ids).toEqual(range(5, 30));
    for (const resumed of await Promise.all(opening)) {
      await expect.poll(resumed.ids).toEqual(range(3, 30));
      expect(resumed.games().map(({ view }) => view.heading)).toEqual(range(3, 30).map((n) => 'NWSE'[n % 4]));
    }
    await other.as(bob.token).delete(game.path);
    await fresh.ended;
  });

  it('shows a seat only its own view: nothing in it depends on the enemy’s unhit ships', async () => {
    const server = await testServer({ database: await create() });
    const seen = [];
    const row = (n: number) => ({ col: 'a', row: n, orientation: 'horizontal' });
    const layoutFrom = (n: number) =>
      Object.fromEntries(
        ['carrier', 'battleship', 'submarine', 'cruiser', 'patrol'].map((ship, i) => [ship, row(n + i)]),
      );
    for (const hidden of [layoutFrom(1), layoutFrom(4)]) {
      const { bob, alice, game } = await server.duel();
      const live = await listen(server, bob, game.path, { 'last-event-id': '0' });
      await alice.play(game, [{ ...PLACE, layout: hidden }]);
      const reply = await bob.play(game, [{ ...PLACE, layout: layoutFrom(2) }, strike('j10')], { view: true });
      const replayed = await listen(server, bob, game.path, { 'last-event-id': '0' });
      for (const stream of [live, replayed]) await expect.poll(stream.ids).toEqual([1, 2, 3]);
      const games = [...live.games(), ...replayed.games(), reply.body.game];
      seen.push(games.map(({ id, createdAt, startedAt, elapsedMs, ...rest }) => rest));
    }
    expect(seen[0]).toEqual(seen[1]);
    expect(seen[0].at(-1).view).toMatchObject({ seat: 0, shots: [{ at: 'j10', result: 'miss' }] });
  });

  it.each([
    ['has too much unread', { streamBacklogBytes: 10_000 }],
    ['reads nothing between two heartbeats', { streamBacklogBytes: Number.POSITIVE_INFINITY, heartbeatMs: 50 }],
  ])('drops a reader that %s, and goes on with the game', async (_, limits) => {
    const server = await testServer({ database: await create(), limits });
    const bob = await server.user();
    const game = await bob.start('minesweeper', { width: 1000, height: 1000 });
    (await connect(server, bob, game.path)).pause();
    // Each event is a megabyte, so a few fill the system's buffers.
    for (let x = 0; x < 100 && server.services.streams.count > 0; x++) {
      expect((await bob.play(game, [flag(x)])).status).toBe(200);
    }
    await expect.poll(() => server.services.streams.count).toBe(0);
  });

  it('ends when its token is revoked, on any server, and no token reaches a log', async () => {
    const database = await create();
    const [one, other] = [await testServer({ database }), await testServer({ database, limits: { heartbeatMs: 50 } })];
    const bob = await one.user();
    const game = await bob.start('snake');
    const streams = [await listen(one, bob, game.path), await listen(other, bob, game.path)];
    expect((await one.anyone.get(`${game.path}/events?token=${bob.token}&access_token=${bob.token}`)).status).toBe(401);
    await one.anyone.get(`/${bob.token}`);
    await bob.delete('/session');
    await Promise.all(streams.map(({ ended }) => ended));
    expect(one.log.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: '/snake/:id/events', status: 401, code: 'UNAUTHORIZED' }),
    );
    expect([...one.log, ...other.log, (await one.anyone.get('/metrics')).body].join()).not.toContain(bob.token);
  });
});

describe('event streams', () => {
  it('tell of a join and a rematch', async () => {
    const server = await testServer();
    const [bob, alice] = [await server.user(), await server.user()];
    const game = await bob.start('battleship');
    const stream = await listen(server, bob, game.path);
    await alice.post(`${game.path}/join`, { invite: game.invite });
    await alice.play(game, ['resign']);
    const { id } = (await alice.post(`${game.path}/rematch`)).body;
    await expect
      .poll(() => stream.games().map(({ opponent, status, rematch }) => [opponent.joined, status, rematch]))
      .toEqual([
        [false, 'PLAYING', null],
        [true, 'PLAYING', null],
        [true, 'WON', null],
        [true, 'WON', id],
      ]);
  });

  it('catch a slow reader up at its own pace, however much it has missed', async () => {
    const server = await testServer({ limits: { streamBacklogBytes: 10_000 } });
    const bob = await server.user();
    const game = await bob.start('minesweeper', { width: 400, height: 400 });
    for (const x of range(1, 8)) await bob.play(game, [flag(x)]);
    const stream = await listen(server, bob, game.path, { 'last-event-id': '0' });
    await expect.poll(stream.ids).toEqual(range(1, 8));
  });

  it('are limited for each user, refuse a bad id, and start afresh from one that is too high', async () => {
    const server = await testServer({ limits: { streamsPerUser: 1 } });
    const bob = await server.user();
    const game = await bob.start('snake');
    expect(await refusalOf(bob.get(`${game.path}/events`, { 'last-event-id': 'x' }))).toBe('400 INVALID_REQUEST');
    const first = await listen(server, bob, game.path, { 'last-event-id': '99' });
    await expect.poll(first.ids).toEqual([0]);
    expect(await refusalOf(bob.get(`${game.path}/events`))).toBe('429 TOO_MANY_STREAMS');
    first.response.destroy();
    await expect.poll(() => server.services.streams.count).toBe(0);
    expect((await connect(server, bob, game.path)).statusCode).toBe(200);
  });
});
