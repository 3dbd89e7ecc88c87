import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cli } from '../../test/cli.js';
import { conforms } from '../../test/conformance.js';
import lightsOut from './game.js';

describe('conformance', () =>
  conforms(lightsOut, { options: [{}, { size: 3 }], moves: fc.record({ x: fc.nat(5), y: fc.nat(5) }) }));

test('it plays in the arena', async () => {
  const game = fileURLToPath(new URL('game.js', import.meta.url));
  const { stdout } = await cli([
    'arena',
    game,
    '--bot',
    'random',
    '--bot',
    'best',
    '--games',
    10,
    '--seed',
    1,
    '--json',
  ]);
  expect(JSON.parse(stdout).results).toMatchObject([
    { bot: 'random', wins: 0, failures: 0 },
    { bot: 'best', wins: 10, failures: 0 },
  ]);
});
