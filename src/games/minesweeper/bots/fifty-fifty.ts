// Two layouts that no cell outside them can tell apart force a coin toss sooner or later. Tossing it now
// costs nothing, and what the cell shows may spare another guess. The same goes, in proportion, for a
// toss that will be forced only if a few more cells turn out to be mines.
import { type Knowledge, OPEN, SAFE, UNKNOWN } from '../solver/knowledge.js';
import { probe } from '../solver/probe.js';
import { type Odds, weigh } from '../solver/weigh.js';

/** A toss that needs more mines than this around it is too unlikely to count. */
const MAX_MISSING = 2;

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

/** How many witnesses are unknown; infinite if one is open. */
function missingMines(state: Uint8Array, shape: Shape, anchor: number): number {
  let missing = 0;
  for (let i = 0; i < shape.witnesses.length && missing <= MAX_MISSING; i++) {
    const witness = state[anchor + shape.witnesses[i]!];
    if (witness === OPEN) return Infinity;
    if (witness === UNKNOWN) missing++;
  }
  return missing;
}

/** For each cell, the chance that it holds a mine of a 50/50 that no other cell could settle. */
export function tossRisks(known: Knowledge, odds: Odds, anchors: readonly number[]): Map<number, number> {
  const { state } = known;
  const risks = new Map<number, number>();
  for (const shape of shapesOf(known)) {
    for (const anchor of anchors.filter((cell) => missingMines(state, shape, cell) <= MAX_MISSING)) {
      const unknown = (offset: number): boolean => state[anchor + offset] === UNKNOWN;
      if (!shape.other.every(unknown) || !shape.one.every(unknown)) continue;
      const at = (offsets: readonly number[]): number[] => offsets.map((offset) => anchor + offset);
      const mines = at([...shape.other, ...shape.witnesses.filter(unknown)]);
      const layouts = probe(odds, at(shape.one), mines)[mines.length];
      const toss = layouts && weigh(layouts);
      if (!toss) continue;
      const risk = Math.exp(toss.logCount - odds.logCount);
      for (const cell of at([...shape.one, ...shape.other])) risks.set(cell, (risks.get(cell) ?? 0) + risk);
    }
  }
  return risks;
}
