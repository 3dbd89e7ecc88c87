// A quick value for a position whose exact odds are known: the chance to come through the guesses that stand
// between it and steady progress. A cell *stalls* if opening it proves no other cell safe. That chance is estimated
// from the odds of its neighbours alone, by a formula fitted to exact counts. With safe cells in hand, a guess is
// needed only if they all stall; a guess that stalls needs another, which is taken to be about as risky.
// It costs one pass over the frontier.
import { leastRiskOf } from '../solver/census.js';
import { type Knowledge, UNKNOWN } from '../solver/knowledge.js';
import type { Odds } from '../solver/weigh.js';

/** Guesses are considered down to this share below the best safety. */
const NEAR = 0.1;
/** The chance to stall, and what is taken off it for a zero and for a number that speaks of the frontier alone. */
const STALL = { base: 0.8, zero: 0.5, frontier: 0.3, least: 0.05 };
/** The value of a position after a guess that stalled, as a line in that guess's risk. */
const AGAIN = { base: 0.97, slope: 1.4, least: 0.3 };

/** On a chart, an unknown cell that touches no clue. */
export const INTERIOR = -1;

/** The board as a search sees it. */
export interface Chart {
  readonly known: Knowledge;
  /** `INTERIOR` for every unknown cell and 0 for the others, except while a position's odds are drawn in. */
  readonly risks: Float64Array;
}

export interface Prospect {
  readonly cell: number;
  readonly safety: number;
  readonly value: number;
}

export interface Outlook {
  readonly value: number;
  /** The chance that the safe cells all stall; 1 if there are none. */
  readonly stall: number;
  /** The safe cell that is least likely to stall. */
  readonly safe: number | undefined;
  /** The guesses worth a look. */
  readonly guesses: Prospect[];
}

export function chartOf(known: Knowledge): Chart {
  const risks = new Float64Array(known.state.length);
  for (let cell = 0; cell < risks.length; cell++) if (known.state[cell] === UNKNOWN) risks[cell] = INTERIOR;
  return { known, risks };
}

/** Writes the frontier's odds on the chart, or wipes them off. */
export function draw({ risks }: Chart, odds: Odds, wipe = false): void {
  for (let p = 0; p < odds.parts.length; p++) {
    const { boxes } = odds.parts[p]!.diagram.graph;
    for (let b = 0; b < boxes.length; b++) {
      const cells = boxes[b]!;
      const risk = wipe ? INTERIOR : odds.risks[p]![b]!;
      for (let i = 0; i < cells.length; i++) risks[cells[i]!] = risk;
    }
  }
}

function stallOf({ known, risks }: Chart, cell: number, interiorRisk: number): number {
  let frontierClear = 1;
  let interiorClear = 1;
  for (let i = 0; i < 8; i++) {
    const risk = risks[cell + known.around[i]!]!;
    if (risk === INTERIOR) interiorClear *= 1 - interiorRisk;
    else if (risk < 1) frontierClear *= 1 - risk;
  }
  if (frontierClear * interiorClear === 1) return 1;
  const gain = STALL.zero * frontierClear + (frontierClear < 1 ? STALL.frontier : 0);
  return Math.max(STALL.least, STALL.base - gain * interiorClear);
}

const againAfter = (risk: number): number => Math.max(AGAIN.least, AGAIN.base - AGAIN.slope * risk);

/** The greatest risk that is worth a look beside the least. */
export const riskLimit = (least: number): number => least + NEAR * (1 - least);

/** The value of a guess, on a chart with the odds drawn in. */
export function prospectOf(chart: Chart, cell: number, { interiorRisk }: Odds, least: number): Prospect {
  const safety = 1 - (chart.risks[cell] === INTERIOR ? interiorRisk : chart.risks[cell]!);
  return { cell, safety, value: safety * (1 - stallOf(chart, cell, interiorRisk) * (1 - againAfter(least))) };
}

/** Values the position in which the `opened` cells have given these odds. Of the interior, it tries only `inside`. */
export function survey(chart: Chart, odds: Odds, opened: readonly number[], inside: readonly number[]): Outlook {
  const guesses: Prospect[] = [];
  if (odds.interior > 0 && odds.interiorRisk === 0) return { value: 1, stall: 0, safe: undefined, guesses };
  const least = leastRiskOf(odds);
  const limit = riskLimit(least);
  for (const cell of opened) chart.risks[cell] = 0;
  draw(chart, odds);
  let stall = 1;
  let safe: number | undefined;
  let leastStall = 1;
  for (let p = 0; p < odds.parts.length; p++) {
    const risks = odds.risks[p]!;
    for (let b = 0; b < risks.length; b++) {
      if (risks[b]! > limit || risks[b] === 1) continue;
      for (const cell of odds.parts[p]!.diagram.graph.boxes[b]!) {
        if (risks[b]! > 0) {
          guesses.push(prospectOf(chart, cell, odds, least));
          continue;
        }
        const own = stallOf(chart, cell, odds.interiorRisk);
        stall *= own;
        if (own < leastStall) safe = cell;
        leastStall = Math.min(leastStall, own);
      }
    }
  }
  if (odds.interiorRisk <= limit) {
    for (const cell of inside) if (chart.risks[cell] === INTERIOR) guesses.push(prospectOf(chart, cell, odds, least));
  }
  draw(chart, odds, true);
  for (const cell of opened) chart.risks[cell] = INTERIOR;

  let best = least === 1 ? 1 : (1 - least) * againAfter(least);
  for (const guess of guesses) best = Math.max(best, guess.value);
  return { value: 1 - stall * (1 - best), stall, safe, guesses };
}
