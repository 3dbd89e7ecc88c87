import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createRandom, deriveSeed, resolveSeed } from './random.js';

/** xoshiro128** again, in big integers, from its published definition. */
function* reference(seed: string, label: string) {
  const hash = createHash('sha256')
    .update(JSON.stringify([seed, label]))
    .digest();
  let [a, b, c, d] = [0, 4, 8, 12].map((offset) => BigInt(hash.readUInt32BE(offset)));
  const word = (value: bigint) => BigInt.asUintN(32, value);
  const rotate = (value: bigint, by: bigint) => word(value << by) | (value >> (32n - by));
  for (;;) {
    yield Number(word(rotate(word(b * 5n), 7n) * 9n));
    const shifted = word(b << 9n);
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11n);
  }
}

test('is xoshiro128** started from SHA-256 of the seed and the label', () => {
  const [random, expected] = [createRandom(7, 'mines'), reference('7', 'mines')];
  for (let i = 0; i < 1000; i++) expect(random.uint32()).toBe(expected.next().value);
});

test('its draws are frozen', () => {
  const random = createRandom('golden', 'test');
  const draws = [
    random.int(1000),
    random.float(),
    random.pick('abcdef'),
    random.shuffle([1, 2, 3, 4, 5]),
    deriveSeed(7, 'x'),
  ];
  expect(JSON.stringify(draws)).toMatchInlineSnapshot(
    `"[721,0.2661553972866386,"f",[4,5,3,1,2],"9208b3f23de4719e202a9ea37146a56d"]"`,
  );
});

test('labels give streams of their own, however seed and label are split', () => {
  const firsts = [createRandom('a', 'bc'), createRandom('ab', 'c'), createRandom('a', 'bd')].map((r) => r.uint32());
  expect(new Set(firsts).size).toBe(3);
});

test('a bound that does not divide 2³² is drawn without bias', () => {
  const random = createRandom(1, 'bias');
  const low = Array.from({ length: 9000 }, () => random.int(3 * 2 ** 30)).filter((drawn) => drawn < 2 ** 30);
  expect(low.length / 9000).toBeCloseTo(1 / 3, 1);
});

test('every order of a shuffle is as likely', () => {
  const random = createRandom(1, 'shuffle');
  const counts: Record<string, number> = {};
  for (let i = 0; i < 12_000; i++) {
    const order = random.shuffle([1, 2, 3]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('drawing from nothing is a fault, not a hang', () => {
  expect(() => createRandom(1, '').pick([])).toThrow(RangeError);
});

test('a seed is text; without one there are 128 fresh bits', () => {
  expect(resolveSeed(7)).toBe('7');
  expect(resolveSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(resolveSeed()).not.toBe(resolveSeed());
});

test.each([Number.NaN, null, {}, 'x'.repeat(201)])('refuses the seed %j', (seed) => {
  expect(() => resolveSeed(seed as never)).toThrow(expect.objectContaining({ code: 'INVALID_SEED' }));
});
