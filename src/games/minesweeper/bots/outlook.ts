// A quick estimate of a position: the chance to come through the next guess and, if that one leads nowhere,
// the one after. Whether a cell leads anywhere is judged from the odds of its neighbours alone.
import { eachBox } from '../solver/census.js';
import { type Knowledge, UNKNOWN } from '../solver/knowledge.js';
import type { Odds } from '../solver/weigh.js';

export interface Prospect {
  readonly cell: number;
  readonly safety: number;
  /** The chance that opening the cell leads nowhere. */
  readonly stall: number;
  value: number;
}

export interface Outlook {
  readonly value: number;
  /** The chance that the safe cells lead nowhere. */
  readonly stall: number;
  /** The most promising safe cell. */
  readonly safe: number | undefined;
  readonly guesses: Prospect[];
}

const INTERIOR = -1;
/** Guesses are considered down to this share below the best safety. */
const NEAR = 0.1;
/** The chance that a cell leads nowhere, and what a zero and a number about the frontier alone take off it. */
const STALL = { base: 0.8, zero: 0.5, frontier: 0.3, least: 0.05 };
/** The safety of a second guess, from the risk of the first. */
const AGAIN = { base: 0.97, slope: 1.4, least: 0.3 };

export class Surveyor {
  readonly #known: Knowledge;
  readonly #risks: Float64Array;
  inside: readonly number[] = [];

  constructor(known: Knowledge) {
    this.#known = known;
    this.#risks = new Float64Array(known.state.length);
    for (let cell = 0; cell < known.state.length; cell++)
      if (known.state[cell] === UNKNOWN) this.#risks[cell] = INTERIOR;
  }

  #stall(cell: number, interiorRisk: number): number {
    const { around } = this.#known;
    let frontierClear = 1;
    let interiorClear = 1;
    let touchesFrontier = false;
    for (let i = 0; i < 8; i++) {
      const risk = this.#risks[cell + around[i]!]!;
      if (risk === INTERIOR) {
        interiorClear *= 1 - interiorRisk;
      } else if (risk > 0 && risk < 1) {
        frontierClear *= 1 - risk;
        touchesFrontier = true;
      }
    }
    if (frontierClear * interiorClear === 1) return 1;
    const gain = STALL.zero * frontierClear + (touchesFrontier ? STALL.frontier : 0);
    return Math.max(STALL.least, STALL.base - gain * interiorClear);
  }

  survey(odds: Odds, opened: readonly number[], extra?: Map<number, number>): Outlook {
    const risks = this.#risks;
    const { interiorRisk } = odds;
    let least = odds.interior > 0 && interiorRisk > 0 ? interiorRisk : 1;
    for (const cell of opened) risks[cell] = 0;
    eachBox(odds, (cells, risk) => {
      for (const cell of cells) risks[cell] = risk;
      if (risk > 0 && risk < least) least = risk;
    });
    const limit = Math.min(least + NEAR * (1 - least), 0.999);
    const guesses: Prospect[] = [];
    let stall = 1;
    let safe: number | undefined;
    let safeStall = 1;
    eachBox(odds, (cells, risk) => {
      if (risk > limit && !extra) return;
      for (const cell of cells) {
        if (extra && risk - (extra.get(cell) ?? 0) > limit) continue;
        const own = this.#stall(cell, interiorRisk);
        if (risk > 0) guesses.push({ cell, safety: 1 - risk, stall: own, value: 0 });
        else {
          stall *= own;
          if (own < safeStall) [safe, safeStall] = [cell, own];
        }
      }
    });
    if (interiorRisk <= limit) {
      for (const cell of this.inside) {
        if (risks[cell] === INTERIOR)
          guesses.push({ cell, safety: 1 - interiorRisk, stall: this.#stall(cell, interiorRisk), value: 0 });
      }
    }
    for (const cell of opened) risks[cell] = INTERIOR;
    eachBox(odds, (cells) => {
      for (const cell of cells) risks[cell] = INTERIOR;
    });
    if (odds.interior > 0 && interiorRisk === 0) return { value: 1, stall: 0, safe, guesses };
    const s = 1 - least;
    const again = Math.max(AGAIN.least, AGAIN.base - AGAIN.slope * least);
    let best = least === 1 ? 1 : s * again;
    for (const guess of guesses) {
      guess.value = guess.safety * (1 - guess.stall * (1 - again));
      best = Math.max(best, guess.value);
    }
    return { value: 1 - stall * (1 - best), stall, safe, guesses };
  }
}
