import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../core/random.js';
import { GENERATORS, generateMap } from './generators.js';
import { EAST_WALL, type MazeMap, SOUTH_WALL } from './map.js';
import { flood, UNREACHED } from './paths/flood.js';
import { DEFAULT_PLAN } from './schemas.js';

const make = (plan: object, seed: number) => generateMap({ ...DEFAULT_PLAN, ...plan }, createRandom(seed, 'test'));

const wallsOf = ({ cells }: MazeMap) =>
  [EAST_WALL, SOUTH_WALL].flatMap((bit) => [...cells].filter((cell) => cell & bit)).length;

describe.each(GENERATORS)('the %s generator', (generator) => {
  it('joins all cells by exactly one way', () => {
    const side = fc.integer({ min: 2, max: 20 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const map = make({ generator, width, height }, seed);
        expect(flood(map)).not.toContain(UNREACHED);
        expect(wallsOf(map)).toBe((width - 1) * (height - 1));
      }),
    );
  });

  it('makes the same maze from the same seed, and another from another', () => {
    expect(make({ generator }, 1)).toEqual(make({ generator }, 1));
    expect(make({ generator }, 1)).not.toEqual(make({ generator }, 2));
  });

  it('knocks out the asked share of walls for loops', () => {
    expect([0.25, 1].map((loops) => wallsOf(make({ generator, width: 11, height: 11, loops }, 1)))).toEqual([75, 0]);
  });
});

it("Wilson's generator makes each of the 15 trees of a 3×2 grid equally often", () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 3000; seed++) {
    const tree = make({ generator: 'wilson', width: 3, height: 2 }, seed).cells.join('');
    counts.set(tree, (counts.get(tree) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts.size).toBe(15);
  // The 99.9% point for 14 degrees of freedom.
  expect(chiSquare).toBeLessThan(36.1);
});
