import { afterAll, expect, test } from 'vitest';
import { packagePath } from '../../node/package.js';
import { watchWorker } from '../../sandbox/node.js';
import { scriptPlayer } from './script.js';

const worker = watchWorker(packagePath('dist/arena/players/script-worker.js'));
afterAll(() => worker.close());

const view = { status: 'PLAYING', steps: 5 } as const;
const entry = { id: 0, seed: 'a' };
const playerOf = (source: string, moveMs = 200) => scriptPlayer(source, worker, { moveMs, startMs: 60_000 });

test.each([
  'function move(view) { return view.steps; }',
  'const move = async ({ steps }) => steps;',
  'export function move(view) { return view.steps; }',
  'export default function move(view) { return view.steps; }',
  'function move(view) { return view.steps; }\nexport { move };',
  'module.exports = { move: (view) => view.steps };',
  '#!/usr/bin/env node\n"use strict";\nfunction move(view) { return view.steps; }',
])('%j is a bot', async (source) => {
  expect(await playerOf(source).move(view, entry)).toBe(5);
});

test.each([
  ['function moves() {}', { reason: 'error', message: expect.stringContaining('must define function move') }],
  ['function move() {\n  return (;\n}', { reason: 'error', line: 2 }],
  ['function move() {\n\n  require("fs");\n}', { reason: 'error', line: 3 }],
  ['function move() { for (;;); }', { reason: 'timeout' }],
  ['function move() { return move() + 1; }', { reason: 'error', message: expect.stringContaining('too deep') }],
  [
    'function move() { const a = {}; return a.a = a; }',
    { reason: 'error', message: expect.stringContaining('circular') },
  ],
])('%j fails', async (source, failure) => {
  await expect(playerOf(source).move(view, entry)).rejects.toMatchObject(failure);
});

test('variables last through one game, and chance follows the game', async () => {
  const player = playerOf('let n = 0; function move() { console.log(n); return [n++, Math.random()]; }');
  const [first, second] = [await player.move(view, entry), await player.move(view, entry)];
  expect([first[0], second[0]]).toEqual([0, 1]);
  expect(player.finish(view, false)).toEqual({ log: '0\n1' });
  expect(await player.move(view, entry)).toEqual(first);
  player.finish(view, false);
  expect(await player.move(view, { id: 1, seed: 'b' })).not.toEqual(first);
});

test("the file's own start-up is not charged to the first move", async () => {
  expect(await playerOf('for (let i = 0; i < 3e5; i++); const move = () => 1;', 10).move(view, entry)).toBe(1);
});

test('the watchdog ends what steps cannot count, and the next game is played', async () => {
  const player = playerOf(
    'const big = Array(1e6).fill(0); function move({ steps }) { while (steps) big.indexOf(1); return 1; }',
    20,
  );
  const calm = { ...view, steps: 0 };
  await player.move(calm, entry);
  await expect(player.move(view, entry)).rejects.toMatchObject({
    reason: 'timeout',
    message: expect.stringContaining('no answer'),
  });
  player.finish(view, true);
  expect(await player.move(calm, entry)).toBe(1);
});
