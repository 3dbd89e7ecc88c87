// Records are replayed through this file, so nothing here may ever give another number: golden tests
// pin it. The generator is xoshiro128** (Blackman and Vigna). Its 128 bits of state are the start of
// SHA-256 over the seed and a label, so one stream tells nothing of another or of the seed.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { QuadrilleError, quote } from './errors.js';

/** A number or a string; 7 is "7". */
export type Seed = number | string;

/** A seeded source of random numbers. */
export interface Random {
  /** A whole number from 0 to 2³² − 1. */
  uint32(): number;
  /** A whole number from 0 to `bound` − 1, without bias. */
  int(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  /** One of the items, of which there must be at least one. */
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles in place, from the front, and gives the items back. */
  shuffle<L extends { length: number; [index: number]: unknown }>(items: L): L;
}

const TWO_32 = 2 ** 32;
const SEED_BYTES = 16;
export const MAX_SEED_LENGTH = 200;

const rotate = (bits: number, by: number): number => (bits << by) | (bits >>> (32 - by));

class Xoshiro implements Random {
  readonly #state = new Int32Array(4);

  constructor(bytes: Uint8Array) {
    const words = new DataView(bytes.buffer, bytes.byteOffset);
    for (let i = 0; i < 4; i++) this.#state[i] = words.getInt32(4 * i);
  }

  uint32(): number {
    const s = this.#state;
    const a = s[0]!;
    const b = s[1]!;
    const c = s[2]! ^ a;
    const d = s[3]! ^ b;
    s[0] = a ^ d;
    s[1] = b ^ c;
    s[2] = c ^ (b << 9);
    s[3] = rotate(d, 11);
    return Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
  }

  int(bound: number): number {
    if (!(bound >= 1 && bound <= TWO_32)) throw new RangeError(`Cannot draw a number below ${bound}.`);
    const share = Math.floor(TWO_32 / bound);
    for (;;) {
      const drawn = Math.floor(this.uint32() / share);
      if (drawn < bound) return drawn;
    }
  }

  float(): number {
    return this.uint32() / TWO_32;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(items.length)]!;
  }

  shuffle<L extends { length: number; [index: number]: unknown }>(items: L): L {
    for (let i = 0; i < items.length - 1; i++) {
      const j = i + this.int(items.length - i);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

const digest = (seed: Seed, label: string): Uint8Array => sha256(utf8ToBytes(JSON.stringify([String(seed), label])));

/** The stream that a seed gives for one purpose, such as "mines". */
export function createRandom(seed: Seed, label: string): Random {
  return new Xoshiro(digest(seed, label));
}

/** A seed of its own for a part of something seeded: a game of a run, a bot in a seat. */
export function deriveSeed(seed: Seed, label: string): string {
  return bytesToHex(digest(seed, `seed:${label}`).subarray(0, SEED_BYTES));
}

/** A caller's seed as text, or 128 fresh random bits: the only unseeded randomness in the games. */
export function resolveSeed(seed?: Seed): string {
  if (seed === undefined) return bytesToHex(randomBytes(SEED_BYTES));
  if (Number.isFinite(seed) || (typeof seed === 'string' && seed.length <= MAX_SEED_LENGTH)) return String(seed);
  throw new QuadrilleError(
    'INVALID_SEED',
    `A seed is a number or a string of up to ${MAX_SEED_LENGTH} characters, not ${quote(seed)}.`,
  );
}
