// `backup`, `restore` and `reset-password`, each beside a running server.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { cli, scratch } from '../../test/cli.js';
import { CORRIDOR, refusalOf, testServer } from '../server/fixtures/harness.js';
import { backUp, restore } from '../store/backup.js';
import { databases, sqlite } from '../store/fixtures/databases.js';

const newFile = () => join(scratch(), 'saved', 'backup.db');

describe.each(databases)('on $kind', ({ create }) => {
  it('a backup of a busy SQLite server is restored whole, and can be backed up again', async () => {
    const from = await testServer({ database: await sqlite.create() });
    const { bob, alice, game: duel } = await from.duel();
    await bob.send('PUT', '/me/drafts/notes', { value: 'é\0' });
    const game = await bob.start('maze', CORRIDOR);
    for (let i = 0; i < 210; i++) await bob.play(game, ['left', 'left']);
    const file = newFile();
    let saved: unknown;
    const saving = cli(['backup', file, '--database', from.database]).then((run) => (saved = run));
    while (!saved) {
      await bob.play(game, ['left', 'left']);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    expect(await saving).toMatchObject({ status: 0, stdout: `Saved 2 users and 2 games to ${file}.\n` });
    expect(readdirSync(dirname(file))).toEqual(['backup.db']);

    const to = await testServer({ database: await create() });
    const restored = await cli(['restore', file, '--json'], { env: { QUADRILLE_DATABASE: to.database } });
    expect(JSON.parse(restored.stdout)).toEqual({ users: 2, games: 2 });
    const moved = to.as(bob.token);
    const { seq } = (await moved.get(game.path)).body;
    expect([seq >= 420, seq % 2]).toEqual([true, 0]);
    expect((await moved.post(`${game.path}/moves`, { moves: ['resign'], seq })).body.seq).toBe(seq + 1);
    expect((await moved.get('/me/drafts/notes')).body.value).toBe('é\0');
    expect((await to.as(alice.token).get(duel.path)).body.view).toEqual((await alice.look(duel)).view);

    const again = newFile();
    await backUp(to.database, again);
    const reopened = (await testServer({ database: again })).as(bob.token);
    expect((await reopened.get(`${game.path}/record`)).body).toEqual((await moved.get(`${game.path}/record`)).body);
  });

  it('a restore takes a live server back, its cache, its streams and a move under way included', async () => {
    const server = await testServer({ database: await create() });
    const bob = await server.user();
    const game = await bob.start('maze', CORRIDOR);
    const file = newFile();
    await backUp(server.database, file);
    const later = await server.user();
    await bob.play(game, ['left']);
    const events = bob.client.watch('maze', game.id);
    expect((await events.next()).value.seq).toBe(1);
    await expect(restore(file, server.database)).rejects.toMatchObject({ code: 'DATABASE_NOT_EMPTY' });
    expect((await later.get('/me')).status).toBe(200);

    const { log } = server.services.store;
    const { append } = log;
    vi.spyOn(log, 'append').mockImplementationOnce(async (change) => {
      await restore(file, server.database, { replace: true });
      return append(change);
    });
    expect(await refusalOf(bob.play(game, ['left'], { seq: 1 }))).toBe('409 STALE_SEQ');
    expect((await events.next()).value).toMatchObject({ seq: 0, view: game.view });
    expect((await later.get('/me')).status).toBe(401);
    await events.return(null);
  });

  it('the operator resets a password, which revokes every token', async () => {
    const server = await testServer({ database: await create() });
    const ada = await server.user();
    await ada.post('/me/register', { name: 'Ada', password: 'forgotten' });
    const { stdout } = await cli(['reset-password', 'ada', '--database', server.database]);
    const password = /^The new password of Ada is (\S+)\n$/.exec(stdout)[1];
    expect((await ada.get('/me')).status).toBe(401);
    expect((await server.anyone.post('/session', { name: 'Ada', password })).body.id).toBe(ada.id);
  });
});

it('refuses what would lose data or cannot work, and leaves nothing behind', async () => {
  const { database } = await testServer({ database: await sqlite.create() });
  const folder = scratch({ 'essay.txt': 'Not a database at all.\n'.repeat(20), empty: '' });
  await expect(backUp(database, join(folder, 'essay.txt'))).rejects.toThrow(/exists already; add --replace/);
  await expect(backUp(database, database, { replace: true })).rejects.toThrow(/is the database itself/);
  await expect(backUp(join(folder, 'typo.db'), join(folder, 'a.db'))).rejects.toThrow(/There is no database at/);
  await expect(restore(join(folder, 'essay.txt'), join(folder, 'a.db'))).rejects.toThrow(/file is not a database/);
  await expect(restore(join(folder, 'empty'), database, { replace: true })).rejects.toThrow(/not a Quadrille database/);
  expect(readdirSync(folder).sort()).toEqual(['empty', 'essay.txt']);
  expect(await cli(['reset-password', 'Nobody', '--database', database])).toMatchObject({
    status: 2,
    stderr: 'quadrille: No registered user is called "Nobody".\n',
  });
});
