import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { startServer } from '../server/index.js';
import { createClient, QuadrilleError } from './index.js';

const server = await startServer({ port: 0, database: ':memory:', logLevel: 'silent' });
const { url } = server;

afterAll(() => server.close());
afterEach(() => vi.useRealTimers());

async function signedUp(settings = {}) {
  const client = createClient({ url: `${url}/`, ...settings });
  await client.createUser('Bob');
  return client;
}

/** A network that delivers every request, and loses the next answer when told to. */
function lossyNetwork() {
  const network = vi.fn(fetch);
  const loseNextAnswer = () =>
    network.mockImplementationOnce(async (...args) => {
      await (await fetch(...args)).text();
      throw new TypeError('fetch failed');
    });
  return { network, loseNextAnswer };
}

describe('the client', () => {
  it('plays, studies and deletes a game', async () => {
    const client = await signedUp();
    const { id } = await client.createGame('minesweeper', { width: 3, height: 1, layout: [{ x: 1, y: 0 }] });
    expect((await client.flag(id, { x: 1, y: 0 })).mark).toBe('flag');
    expect((await client.click(id, { x: 0, y: 0 })).uncovered).toEqual([{ x: 0, y: 0, adjacent: 1 }]);
    const { move } = await client.hint('minesweeper', id);
    expect((await client.play('minesweeper', id, [move], { view: true })).game.status).toBe('WON');
    expect((await client.record('minesweeper', id)).moves).toHaveLength(3);
    expect(await client.review('minesweeper', id)).toHaveProperty('headline');
    expect((await client.statistics()).games[0]).toMatchObject({ game: 'minesweeper', won: 1 });
    expect((await client.leaderboard('minesweeper', 'expert')).items).toEqual([]);
    await client.deleteGame('minesweeper', id);
    expect(await client.listGames({ game: 'minesweeper' })).toEqual({ items: [], next: null });
  });

  it('seats two people, twice', async () => {
    const [bob, alice] = [await signedUp(), await signedUp()];
    const { id, invite } = await bob.createGame('battleship');
    expect((await alice.join('battleship', id, invite)).seat).toBe(1);
    await alice.play('battleship', id, ['resign']);
    expect((await alice.rematch('battleship', id)).id).toBe((await bob.getGame('battleship', id)).rematch);
  });

  it('manages an account', async () => {
    const client = await signedUp();
    await client.register('Ada', 'first password');
    await client.rename('Lovelace');
    await client.signOut();
    expect(client.token).toBeUndefined();
    const { id } = await client.signIn('Lovelace', 'first password');
    await client.revokeToken((await client.createToken('Bot')).id);
    expect(await client.listTokens()).toEqual([]);
    expect((await client.exportAccount()).user).toEqual(await client.me());
    await client.deleteAccount();
    await expect(client.getUser(id)).rejects.toMatchObject({ status: 404 });
  });

  it('throws the server’s code, status and details, or a code of its own', async () => {
    const client = await signedUp();
    const { id } = await client.createGame('snake');
    const error = await client.play('snake', id, ['U'], { seq: 4 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(QuadrilleError);
    expect(error).toMatchObject({ code: 'STALE_SEQ', status: 409, details: { seq: 0 }, transient: false });
    const offline = createClient({ fetch: () => Promise.reject(new TypeError('fetch failed')) });
    await expect(offline.me()).rejects.toMatchObject({ code: 'NETWORK_ERROR', status: 0, transient: true });
    const proxied = createClient({ fetch: async () => new Response('<h1>Bad Gateway', { status: 502 }) });
    await expect(proxied.me()).rejects.toMatchObject({ code: 'HTTP_ERROR', status: 502, transient: true });
  });

  it('sends again only what cannot be applied twice', async () => {
    const { network, loseNextAnswer } = lossyNetwork();
    const client = await signedUp({ fetch: network, retries: 1 });
    loseNextAnswer();
    const { id } = await client.createGame('snake');
    loseNextAnswer();
    expect((await client.play('snake', id, ['U'], { seq: 0 })).seq).toBe(1);
    loseNextAnswer();
    await expect(client.play('snake', id, ['U'])).rejects.toMatchObject({ code: 'NETWORK_ERROR' });
    expect((await client.listGames()).items).toMatchObject([{ id, seq: 2 }]);
    loseNextAnswer();
    await client.deleteGame('snake', id);
    loseNextAnswer();
    await client.signOut();
    expect(client.token).toBeUndefined();
  });

  it('waits as long as Retry-After says, and gives up after its retries', async () => {
    vi.useFakeTimers();
    const limited = () => Response.json({ code: 'RATE_LIMITED' }, { status: 429, headers: { 'retry-after': '9' } });
    const network = vi.fn(async () => limited());
    const failure = createClient({ fetch: network, retries: 1 })
      .play('snake', 'a', ['U'])
      .catch((error) => error);
    await vi.advanceTimersByTimeAsync(8999);
    expect(network).toHaveBeenCalledTimes(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(await failure).toMatchObject({ code: 'RATE_LIMITED', retryAfterMs: 9000 });
    expect(network).toHaveBeenCalledTimes(2);
  });

  it('watches a game across a broken connection, with no token in a URL, until told to stop', async () => {
    const cut = new AbortController();
    const network = vi.fn(fetch);
    const client = await signedUp({ fetch: network });
    const { id } = await client.createGame('snake');
    network.mockImplementationOnce((address, init) => fetch(address, { ...init, signal: cut.signal }));
    const stop = new AbortController();
    const connections: boolean[] = [];
    const seen = [];
    for await (const game of client.watch('snake', id, {
      signal: stop.signal,
      onConnection: (open) => connections.push(open),
    })) {
      seen.push(game.seq);
      if (game.seq === 2) stop.abort();
      if (game.seq > 0) continue;
      cut.abort();
      for (const move of ['U', 'L'] as const) await client.play('snake', id, [move]);
    }
    expect([seen, connections]).toEqual([
      [0, 1, 2],
      [true, false, true],
    ]);
    expect(network.mock.calls.map(([address]) => address).join()).not.toContain(client.token);
    await expect(client.watch('snake', 'gone').next()).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});
