// Two layouts that no cell outside them can tell apart force a coin toss sooner or later. Tossing it now
// costs nothing, and what the cell shows may spare another guess. The same goes, in proportion, for a
// toss that will be forced only if a few more cells turn out to be mines.
import { type Knowledge, OPEN, SAFE, UNKNOWN } from '../solver/knowledge.js';
import { probe } from '../solver/probe.js';
import { type Odds, weigh } from '../solver/weigh.js';
import { type Chart, INTERIOR } from './outlook.js';

/** A toss that needs more mines than this around it is too unlikely to count. */
const MAX_MISSING = 2;
/** A toss that looks less likely than this is not worth an exact count. */
const LEAST_COUNTED = 0.004;

/** Cells on two sides, such that the mines could be on either. */
interface Swap {
  readonly one: readonly number[];
  readonly other: readonly number[];
}

/** The unknown cells whose number would tell the sides apart; `undefined` if a cell that is open or safe does. */
function witnessesOf(known: Knowledge, { one, other }: Swap): number[] | undefined {
  const balance = new Map<number, number>();
  for (const [side, sign] of [
    [one, 1],
    [other, -1],
  ] as const) {
    for (const cell of side)
      for (const offset of known.around) balance.set(cell + offset, (balance.get(cell + offset) ?? 0) + sign);
  }
  const witnesses: number[] = [];
  for (const [cell, difference] of balance) {
    if (difference === 0 || one.includes(cell) || other.includes(cell)) continue;
    if (known.state[cell] === OPEN || known.state[cell] === SAFE) return undefined;
    if (known.state[cell] === UNKNOWN) witnesses.push(cell);
  }
  return witnesses;
}

const isEitherOr = (known: Knowledge, clue: number): boolean => known.free[clue] === 2 && known.need[clue] === 1;

/** The cells that clues with one mine in two cells link to a cell, which is on side `one`. */
function chainFrom(known: Knowledge, start: number): Swap {
  const sides = new Map([[start, true]]);
  for (const [cell, side] of sides) {
    for (const clue of known.beside(cell, OPEN)) {
      if (!isEitherOr(known, clue)) continue;
      for (const linked of known.beside(clue, UNKNOWN)) if (!sides.has(linked)) sides.set(linked, !side);
    }
  }
  const cells = [...sides.keys()];
  return { one: cells.filter((cell) => sides.get(cell)), other: cells.filter((cell) => !sides.get(cell)) };
}

const isToss = (known: Knowledge, chain: Swap): boolean =>
  chain.one.length === chain.other.length && witnessesOf(known, chain)?.length === 0;

/** Whether an unknown cell is part of a 50/50 that nothing will ever settle. */
export const isForcedToss = (known: Knowledge, cell: number): boolean => isToss(known, chainFrom(known, cell));

/** A cell of a 50/50 that nothing will ever settle. */
export function forcedToss(known: Knowledge): number | undefined {
  const seen = new Set<number>();
  for (const clue of known.frontier()) {
    if (!isEitherOr(known, clue)) continue;
    const start = known.beside(clue, UNKNOWN)[0]!;
    if (seen.has(start)) continue;
    const chain = chainFrom(known, start);
    if (isToss(known, chain)) return start;
    for (const cell of [...chain.one, ...chain.other]) seen.add(cell);
  }
  return undefined;
}

interface Shape extends Swap {
  readonly witnesses: readonly number[];
}

/** Two cells side by side, two one above the other, and the diagonals of a square, as offsets. */
function shapesOf({ stride }: Knowledge): Shape[] {
  const pair = (along: number, across: number): Shape => ({
    one: [0],
    other: [along],
    witnesses: [-along - across, -along, -along + across, 2 * along - across, 2 * along, 2 * along + across],
  });
  const corners = [-stride - 1, -stride + 2, 2 * stride - 1, 2 * stride + 2];
  return [pair(1, stride), pair(stride, 1), { one: [0, stride + 1], other: [1, stride], witnesses: corners }];
}

/** Whether a shape's cells are unknown, none of its witnesses is open, and few of them are unknown. */
function fits(state: Uint8Array, { one, other, witnesses }: Shape, anchor: number): boolean {
  let missing = 0;
  for (let i = 0; i < witnesses.length; i++) {
    const witness = state[anchor + witnesses[i]!];
    if (witness === OPEN || (witness === UNKNOWN && ++missing > MAX_MISSING)) return false;
  }
  for (let i = 0; i < one.length; i++) {
    if (state[anchor + one[i]!] !== UNKNOWN || state[anchor + other[i]!] !== UNKNOWN) return false;
  }
  return true;
}

/** The chance of these safe cells and mines. Cells count as independent unless clues may tie them and it matters. */
function chanceOf({ risks }: Chart, odds: Odds, safe: readonly number[], mines: readonly number[]): number {
  let chance = 1;
  let tied = 0;
  for (const cell of safe.concat(mines)) {
    const risk = risks[cell] === INTERIOR ? odds.interiorRisk : risks[cell]!;
    chance *= safe.includes(cell) ? 1 - risk : risk;
    if (risks[cell] !== INTERIOR) tied++;
  }
  if (tied < 2 || chance < LEAST_COUNTED) return chance;
  const layouts = probe(odds, safe, mines)[mines.length];
  const found = layouts && weigh(layouts);
  return found ? Math.exp(found.logCount - odds.logCount) : 0;
}

/**
 * For each cell, the chance that it holds a mine of a 50/50 that no other cell could settle, or one of the mines
 * that shut such a 50/50 in. The chart has the odds drawn in.
 */
export function tossRisks(chart: Chart, odds: Odds, unknown: readonly number[]): Map<number, number> {
  const { state } = chart.known;
  const risks = new Map<number, number>();
  for (const shape of shapesOf(chart.known)) {
    for (const anchor of unknown) {
      if (!fits(state, shape, anchor)) continue;
      const safe = shape.one.map((offset) => anchor + offset);
      const mines = shape.other
        .concat(shape.witnesses)
        .map((offset) => anchor + offset)
        .filter((cell) => state[cell] === UNKNOWN);
      const risk = chanceOf(chart, odds, safe, mines);
      for (const cell of safe.concat(mines)) risks.set(cell, (risks.get(cell) ?? 0) + risk);
    }
  }
  return risks;
}
