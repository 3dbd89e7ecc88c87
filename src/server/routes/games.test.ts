import { afterEach, describe, expect, it, vi } from 'vitest';
import { definitionOf, gameNames } from '../../games/index.js';
import { replay } from '../../index.js';
import { CORRIDOR, flag, PLACE, ROW, refusalOf, reveal, strike, testServer } from '../fixtures/harness.js';

const server = await testServer({ limits: { boardCells: 10_000 } });

afterEach(() => vi.useRealTimers());

describe.each(gameNames)('%s', (name) => {
  const { example, rules } = definitionOf(name);
  const order = { ...example.options, ...(rules.seats && { opponent: 'random' }) };

  it('is played, coached, resigned, reviewed and replayed', async () => {
    const bob = await server.user();
    const game = await bob.start(name, order);
    expect(game).toMatchObject({ game: name, status: 'PLAYING', finishedAt: null });
    const played = await bob.play(game, example.moves, { seq: game.seq, view: true });
    expect(played.body.outcomes).toHaveLength(example.moves.length);
    expect((await bob.look(game)).view).toEqual(played.body.game.view);

    expect((await bob.get(`${game.path}/record`)).status).toBe(rules.secret ? 409 : 200);
    expect(await refusalOf(bob.get(`${game.path}/review`))).toBe('409 GAME_NOT_OVER');
    expect((await bob.post(`${game.path}/hint`)).body.headline).not.toBe('');
    expect(await bob.look(game)).toMatchObject({ ranked: false, seq: played.body.seq });

    await bob.play(game, ['resign']);
    expect((await bob.post(`${game.path}/hint`)).status).toBe(200);
    const record = (await bob.get(`${game.path}/record`)).body;
    expect(record.notes).toEqual({ hints: 1 });
    expect(replay(record).view(0)).toEqual((await bob.look(game)).view);
    expect((await bob.get(`${game.path}/review`)).status).toBe(200);
  });

  it('is the same game for the same seed, and then unranked', async () => {
    const bob = await server.user();
    const records = [];
    for (const seed of [7, '7']) {
      const game = await bob.start(name, { ...order, seed });
      expect(game.ranked).toBe(false);
      await bob.play(game, [...example.moves, 'resign']);
      records.push(replay((await bob.get(`${game.path}/record`)).body).view(0));
    }
    expect(records[0]).toEqual(records[1]);
  });
});

describe('a new game', () => {
  it.each([
    ['minesweeper', { width: 3, height: 3, mines: 10 }, '400 INVALID_OPTIONS'],
    ['minesweeper', { colour: 'red' }, '400 INVALID_OPTIONS'],
    ['minesweeper', { width: 101, height: 100 }, '400 BOARD_TOO_LARGE'],
    ['snake', { opponent: 'best' }, '400 INVALID_OPTIONS'],
    ['snake', { seed: {} }, '400 INVALID_REQUEST'],
    ['snake', '[]', '400 INVALID_REQUEST'],
    ['snake', '{"width":', '400 INVALID_JSON'],
    ['battleship', { opponent: 'constructor' }, '400 UNKNOWN_BOT'],
    ['maze', { map: '#S.?E#' }, '400 INVALID_FILE'],
  ])('of %s with %j is refused', async (name, body, expected) => {
    const bob = await server.user();
    expect(await refusalOf(bob.post(`/${name}`, body))).toBe(expected);
    expect((await bob.get('/games')).body.items).toEqual([]);
  });

  it('is held to the largest board when it comes as a file too', async () => {
    const map = `S${'.'.repeat(99)}E\n${`${'.'.repeat(101)}\n`.repeat(99)}`;
    expect(await refusalOf((await server.user()).post('/maze', { map }))).toBe('400 BOARD_TOO_LARGE');
  });

  it('needs no body, and takes JSON however it is labelled or marked', async () => {
    const bob = await server.user();
    expect((await bob.post('/snake')).body.view.width).toBe(10);
    const asCurlSends = { 'content-type': 'application/x-www-form-urlencoded' };
    expect((await bob.post('/snake', '\uFEFF{"width":7}', asCurlSends)).body.view.width).toBe(7);
  });

  it('is made once for each user’s Idempotency-Key', async () => {
    const [bob, eve] = [await server.user(), await server.user()];
    const made = await Promise.all([bob, bob, eve].map((user) => user.post('/snake', {}, { 'idempotency-key': 'k' })));
    expect(made[0].body.id).toBe(made[1].body.id);
    expect(made[2].body.id).not.toBe(made[0].body.id);
    expect((await bob.get('/snake')).body.items).toHaveLength(1);
  });

  it('knows its preset, and is unranked when laid out', async () => {
    const bob = await server.user();
    expect(await bob.start('minesweeper')).toMatchObject({ preset: 'beginner', ranked: true });
    expect(await bob.start('minesweeper', ROW)).toMatchObject({ preset: null, ranked: false });
  });

  it('is ranked until a hint is taken', async () => {
    const bob = await server.user();
    const game = await bob.start('maze');
    await bob.post(`${game.path}/hint`);
    expect([game.ranked, (await bob.get('/maze')).body.items[0].ranked]).toEqual([true, false]);
  });

  it('keeps a no-guess board in its record', async () => {
    const bob = await server.user();
    const game = await bob.start('minesweeper', { width: 16, height: 16, mines: 40, noGuess: true });
    await bob.play(game, [flag(0), reveal(8, 8), 'resign']);
    const record = (await bob.get(`${game.path}/record`)).body;
    expect(record.data.mines).toHaveLength(40);
    expect(replay(record).view()).toEqual((await bob.look(game)).view);
  });
});

describe('the clock', () => {
  it('starts at the first reveal, runs on while the player is away, and stops at the end', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2030-01-01T10:00:00Z') });
    const bob = await server.user();
    const game = await bob.start('minesweeper', ROW);
    await bob.play(game, [flag(1)]);
    vi.advanceTimersByTime(5000);
    expect(await bob.look(game)).toMatchObject({ startedAt: null, elapsedMs: 0 });
    await bob.play(game, [reveal(0)]);
    vi.advanceTimersByTime(60_000);
    expect(await bob.look(game)).toMatchObject({ startedAt: '2030-01-01T10:00:05.000Z', elapsedMs: 60_000 });
    await bob.play(game, [reveal(2), reveal(4)]);
    vi.advanceTimersByTime(60_000);
    const ended = { status: 'WON', finishedAt: '2030-01-01T10:01:05.000Z', elapsedMs: 60_000 };
    expect(await bob.look(game)).toMatchObject(ended);
    expect((await bob.get('/minesweeper')).body.items).toMatchObject([ended]);
    expect((await bob.get(`${game.path}/record`)).body.moves.map(({ ms }) => ms)).toEqual([0, 0, 60_000, 60_000]);
  });
});

describe('lists', () => {
  it('come newest first, in pages, of one kind or of all', async () => {
    const bob = await server.user();
    const ids = [];
    for (const name of ['snake', 'minesweeper', 'snake', 'snake']) ids.unshift((await bob.start(name)).id);
    const first = (await bob.get('/games?limit=3')).body;
    const second = (await bob.get(`/games?limit=3&cursor=${first.next}`)).body;
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
    expect(second.next).toBeNull();
    expect((await bob.get('/snake?limit=3')).body).toMatchObject({ items: { length: 3 }, next: null });
    for (const query of ['limit=0', 'limit=x', 'cursor=%00']) {
      expect(await refusalOf(bob.get(`/games?${query}`))).toBe('400 INVALID_REQUEST');
    }
  });

  it('show what the game does but for its view, and no layout', async () => {
    const bob = await server.user();
    const game = await bob.start('minesweeper', ROW);
    await bob.play(game, [reveal(0), reveal(1)]);
    const { view: _, ...summary } = await bob.look(game);
    expect((await bob.get('/games')).body.items).toEqual([summary]);
    expect(summary).toMatchObject({ status: 'LOST', seq: 2, score: 1 });
    expect(summary.options).toEqual({ width: 5, height: 1, mines: 2, firstClick: 'safe', noGuess: false });
  });
});

describe('a game that is not there', () => {
  it('answers alike whether deleted, of another kind, someone else’s or never made', async () => {
    const [bob, eve] = [await server.user(), await server.user()];
    const [deleted, own, theirs] = [
      await bob.start('snake'),
      await bob.start('maze', CORRIDOR),
      await eve.start('snake'),
    ];
    await bob.delete(deleted.path);
    const answers = [];
    for (const id of [deleted.id, own.id, theirs.id, 'f'.repeat(20), '%00'])
      answers.push((await bob.get(`/snake/${id}`)).body);
    expect(answers).toEqual(Array(5).fill(answers[0]));
    expect(answers[0]).toMatchObject({ status: 404, code: 'NOT_FOUND' });
    expect((await bob.get('/snake')).body.items).toEqual([]);
  });
});

describe('two seats', () => {
  it('give the invite to one other person', async () => {
    const [bob, alice, eve] = [await server.user(), await server.user(), await server.user()];
    const game = await bob.start('battleship');
    const join = (user, invite = game.invite) => user.post(`${game.path}/join`, { invite });
    expect(game.opponent).toEqual({ kind: 'person', bot: null, joined: false });
    expect(await refusalOf(join(alice, 'guess'))).toBe('404 NOT_FOUND');
    expect(await refusalOf(join(bob))).toBe('409 OWN_GAME');
    const [first, second] = await Promise.all([join(alice), join(eve)]);
    expect(first.body).toMatchObject({ seat: 1, view: { seat: 1 }, opponent: { joined: true } });
    expect(await refusalOf(second)).toBe('409 SEAT_TAKEN');
    expect((await join(alice)).body.version).toBe(first.body.version);
    expect(await bob.look(game)).not.toHaveProperty('invite');
    expect((await alice.get('/battleship')).body.items).toMatchObject([{ id: game.id, seat: 1 }]);
  });

  it('cannot be joined once given up', async () => {
    const [bob, alice] = [await server.user(), await server.user()];
    const game = await bob.start('battleship');
    await bob.play(game, ['resign']);
    expect(await refusalOf(alice.post(`${game.path}/join`, { invite: game.invite }))).toBe('409 GAME_OVER');
  });

  it('keep a player from the other’s view, moves, record and the coach', async () => {
    const { bob, alice, game } = await server.duel();
    await alice.play(game, [PLACE]);
    expect(await refusalOf(bob.get(`${game.path}?seat=1`))).toBe('400 INVALID_SEAT');
    expect(await refusalOf(bob.play(game, ['resign'], { seat: 1 }))).toBe('400 INVALID_SEAT');
    expect(await refusalOf(bob.get(`${game.path}/record`))).toBe('409 RECORD_SECRET');
    expect(await refusalOf(bob.post(`${game.path}/hint`))).toBe('409 COACH_OFF');
    await alice.play(game, ['resign']);
    expect((await bob.post(`${game.path}/hint`)).status).toBe(200);
    expect(await bob.look(game)).toMatchObject({ status: 'WON', ranked: true });
  });

  it('can both be one user’s', async () => {
    const bob = await server.user();
    const game = await bob.start('battleship', { opponent: 'self' });
    await bob.play(game, [PLACE], { seat: 1 });
    await bob.play(game, [PLACE]);
    await bob.play(game, [strike('a1')]);
    expect(await bob.look(game)).toMatchObject({ seat: 1, ranked: false, opponent: { kind: 'self' } });
    expect((await bob.get(`${game.path}?seat=0`)).body.view.shots).toHaveLength(1);
    expect((await bob.get('/battleship')).body.items).toHaveLength(1);
  });

  it('leave the game to the opponent, as a win, when one player deletes it', async () => {
    const { bob, alice, game } = await server.duel();
    await bob.delete(game.path);
    expect((await bob.get(game.path)).status).toBe(404);
    expect((await alice.look(game)).status).toBe('WON');
    expect(await refusalOf(alice.post(`${game.path}/rematch`))).toBe('409 OPPONENT_LEFT');
    await alice.delete(game.path);
    expect(await server.services.store.log.creation(game.id)).toBeUndefined();
  });

  it('give both players the same rematch', async () => {
    const { bob, alice, game } = await server.duel();
    expect(await refusalOf(bob.post(`${game.path}/rematch`))).toBe('409 GAME_NOT_OVER');
    await bob.play(game, ['resign']);
    const [bobs, alices] = await Promise.all([bob, alice].map((user) => user.post(`${game.path}/rematch`)));
    expect(bobs.body).toMatchObject({ seat: 0, status: 'PLAYING', opponent: { joined: true } });
    expect(alices.body).toMatchObject({ id: bobs.body.id, seat: 1 });
    expect((await alice.look(game)).rematch).toBe(bobs.body.id);
    expect((await alice.get('/battleship')).body.items).toHaveLength(2);

    await bob.delete(game.path);
    expect((await alice.post(`${game.path}/rematch`)).body.id).toBe(bobs.body.id);
    for (const user of [bob, alice]) await user.delete(`/battleship/${bobs.body.id}`);
    expect(await refusalOf(alice.post(`${game.path}/rematch`))).toBe('404 NOT_FOUND');
  });

  it.each([
    [{ opponent: 'hunt' }, { opponent: { kind: 'bot', bot: 'hunt' } }],
    [{ opponent: 'self' }, { opponent: { kind: 'self' } }],
    [{ solo: true }, { code: 'NO_OPPONENT' }],
  ])('answer a rematch of %j', async (order, expected) => {
    const bob = await server.user();
    const game = await bob.start('battleship', order);
    await bob.play(game, ['resign']);
    expect((await bob.post(`${game.path}/rematch`)).body).toMatchObject(expected);
  });
});
