// Keeps what this release stores, for test/releases.test.ts to open in every later one: a database of each kind with
// what the API said of it, and a record of each game. The tokens in them open nothing but these fixtures.
// Usage: npm run build && node --import tsx scripts/keep-release.ts
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Client, createClient } from '../dist/client/index.js';
import { definitionOf, type GameName, gameNames } from '../dist/games/index.js';
import { createBot, createGame } from '../dist/index.js';
import { version } from '../dist/node/package.js';
import { startServer } from '../dist/server/index.js';
import { startCluster } from '../src/store/fixtures/cluster.js';
import { root, say } from './common.mjs';
import { programs } from './programs.mjs';

const CREDENTIALS = { name: 'Zoë', password: 'crème brûlée' };
const MOST_MOVES = 200;

/** Each game's own example, and the options that draw or generate in another way. */
const KINDS: [string, GameName, object][] = [
  ...gameNames.map((name): [string, GameName, object] => [name, name, definitionOf(name).example.options]),
  ['minesweeper-opening', 'minesweeper', { width: 16, height: 16, mines: 40, firstClick: 'opening' }],
  ['minesweeper-no-guess', 'minesweeper', { noGuess: true }],
  ['battleship-solo', 'battleship', { solo: true, fleet: 'classic' }],
  ['maze-generated', 'maze', { width: 8, height: 8 }],
];

const folder = join(root, 'test/fixtures/releases', version);
const save = (name: string, text: string): void => writeFileSync(join(folder, name), `${text.trim()}\n`);

/** Up to the end, or to `MOST_MOVES`. Fleets are left to the seed, so that the record pins that draw too. */
function played(name: GameName, options: object) {
  const game = createGame(name, options, { seed: version });
  const bots = [0, 1].map((seed) => createBot(name, 'best', { seed }));
  for (let moves = 0; moves < MOST_MOVES && !game.over; moves++) {
    const view = game.view();
    game.play('phase' in view && view.phase === 'placing' ? { type: 'place' } : bots[game.turn!]!.move(view));
  }
  return game;
}

/** Gives the paths of the games. */
async function playOnServer(user: Client, guest: Client): Promise<string[]> {
  for (const [, name, options] of KINDS) {
    const record = played(name, options).record();
    const opponent = record.moves.some(({ seat }) => seat > 0) ? 'self' : undefined;
    const { id } = await user.createGame(name, options, { seed: version, opponent });
    for (const { move, seat } of record.moves.slice(0, opponent ? 12 : 6))
      await user.play(name, id, [move as 'resign'], { seat });
  }
  const helped = await user.createGame('minesweeper');
  await user.hint('minesweeper', helped.id);
  await user.play('minesweeper', helped.id, ['resign']);

  const ranked = await user.createGame('battleship', { solo: true });
  const bot = createBot('battleship', 'hunt');
  for (let { view } = ranked; view.status === 'PLAYING'; ) {
    view = (await user.play('battleship', ranked.id, [bot.move(view)], { view: true })).game.view;
  }

  const againstBot = await user.createGame('battleship', {}, { opponent: 'hunt' });
  await user.play('battleship', againstBot.id, [{ type: 'place' }, { type: 'strike', at: 'b7' }]);
  const duel = await user.createGame('battleship');
  await guest.join('battleship', duel.id, duel.invite!);
  await guest.play('battleship', duel.id, [{ type: 'rename', name: '<Alice>' }, 'resign']);
  await user.rematch('battleship', duel.id);
  await user.createGame('battleship');
  return (await user.listGames()).items.map(({ game, id }) => `/${game}/${id}`);
}

/** Fills a database, and gives the requests whose answers must stay, with those answers. */
async function fill(database: string): Promise<string> {
  const server = await startServer({ port: 0, database, rateLimit: 0 });
  const { url } = server;
  const [user, guest] = [createClient({ url }), createClient({ url })];
  await user.createUser('Guest');
  await guest.createUser('Alice');
  await user.register(CREDENTIALS.name, CREDENTIALS.password);
  const { token: apiToken } = await user.createToken('My bot');
  await user.putDraft('course/1', { blocks: ['é', '\0'] });
  const games = await playOnServer(user, guest);
  const { id } = await user.createGame('snake');

  const reads = [
    '/me',
    '/me/tokens',
    '/me/drafts',
    '/me/export',
    '/games',
    '/battleship/leaderboards/default',
    ...games,
  ];
  const requests = [
    // Sent again, it is a retry from before the upgrade.
    { token: user.token, path: `/snake/${id}/moves`, body: { moves: ['U'], seq: 0 } },
    ...reads.map((path) => ({ token: user.token, path, body: undefined })),
    { token: apiToken, path: '/me', body: undefined },
    { token: guest.token, path: '/games', body: undefined },
  ];
  const exchanges = [];
  for (const { token, path, body } of requests) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path} was answered with ${await response.text()}`);
    exchanges.push({ token, path, body, answer: await response.json() });
  }
  await server.close();
  // The clock of a game that is on keeps running.
  return JSON.stringify({ credentials: CREDENTIALS, exchanges }, function (key, value) {
    return key === 'elapsedMs' && this.finishedAt === null ? undefined : value;
  });
}

const initdb = await programs.postgres.find();
if (existsSync(folder) || !initdb) {
  say(initdb ? `${version} is kept already; raise the version in package.json.` : `First ${programs.postgres.advice}.`);
  process.exit(2);
}
mkdirSync(join(folder, 'records'), { recursive: true });

const views: Record<string, unknown> = {};
for (const [label, name, options] of KINDS) {
  const game = played(name, options);
  save(`records/${label}.json`, JSON.stringify(game.record()));
  views[`${label}.json`] = game.view(0);
}
save('views.json', JSON.stringify(views));
save('sqlite.json', await fill(join(folder, 'sqlite.db')));

const cluster = await startCluster(initdb);
try {
  const database = await cluster.createDatabase();
  save('postgres.json', await fill(database));
  const dump = execFileSync(join(dirname(realpathSync(initdb)), 'pg_dump'), ['--no-owner', '--inserts', database], {
    encoding: 'utf8',
  });
  // Without comments and psql's own commands, any client can run it.
  save('postgres.sql', dump.replace(/^(--.*|\\.*)?\r?\n/gm, ''));
} finally {
  await cluster.remove();
}
say(`Kept ${version} in ${folder}.`);
