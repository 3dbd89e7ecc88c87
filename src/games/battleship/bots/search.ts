// What each cell is worth to the search for ships not yet hit. The likeliest cell is a poor guide: a game
// lasts until the last ship is found, and greedy shots leave scraps of sea that each cost a shot of their own.
// So short ships count for more (an idea from the Broadside project), and three things stand for a plan:
// - Lattices. Every ship of length n crosses every nth diagonal. Each such set of diagonals is costed by
//   what is left to fire at on it, and cells on the cheap ones gain.
// - Claims. A berth needs only one shot. Each is shared out among its cells, most to those that claim most
//   already, so a cell gains by the berths that no likelier shot would rule out anyway.
// - Nearby shots. A cell gains or loses by the pattern of shots around it, which keeps the swept sea compact.
// Each is a pass or two over the cells or the berths: a few microseconds.
import { LONGEST } from '../odds/berths.js';
import { OPEN, type Position } from '../odds/position.js';
import { ALL_CELLS, CELLS, SIDE } from '../sea.js';
import { type Chart, emptyChart, type Quarry } from './prospects.js';
import type { Stage, StageWeights } from './weights.js';

/** A length is planned for if this many ships of it are expected to be unhit. */
const WORTH_A_PLAN = 0.3;
/** With more ships than this expected to be unhit, the search is still in its opening. */
const FEW_UNHIT = 2.5;
/** `StageWeights.sharpness`, for the lattices of the second shortest ship. */
const NEXT_SHARPNESS = 0.55;
/** More rounds than this commit to a plan too early. */
const CLAIM_ROUNDS = 2;

/** The offsets that `StageWeights.nearby` weighs, each with its mirror images. */
const NEARBY = ['1,0', '1,1', '2,0', '2,1', '2,2', '3,0', '3,1'];

const columnOf = (cell: number): number => cell % SIDE;
const rowOf = (cell: number): number => Math.floor(cell / SIDE);

/** For each cell, how many cells lie between it and the nearest side, and likewise the nearest end. */
const MARGINS = ALL_CELLS.map((cell) => [columnOf(cell), rowOf(cell)].map((at) => Math.min(at, SIDE - 1 - at)));

/** For each cell, the cells near it, each with its place in `NEARBY`. */
const NEIGHBOURHOODS = ALL_CELLS.map((cell) =>
  ALL_CELLS.flatMap((other) => {
    const across = Math.abs(columnOf(cell) - columnOf(other));
    const down = Math.abs(rowOf(cell) - rowOf(other));
    const offset = NEARBY.indexOf(`${Math.max(across, down)},${Math.min(across, down)}`);
    return offset < 0 ? [] : [{ cell: other, offset }];
  }),
);

function latticesOf(length: number): number[][] {
  // The two chequerboards are the same along either diagonal.
  return (length === 2 ? [1] : [1, length - 1]).flatMap((slope) =>
    Array.from({ length }, (_, phase) => ALL_CELLS.filter((c) => (columnOf(c) + slope * rowOf(c)) % length === phase)),
  );
}

const LATTICES = Array.from({ length: LONGEST + 1 }, (_, length) => latticesOf(length));

const density = emptyChart();
const lattice = emptyChart();
const nextLattice = emptyChart();
const claims = emptyChart();
const pull = emptyChart();
const pattern = emptyChart();
const worth = emptyChart();

/** Writes each cell's share in the quarry's cheap lattices. */
function chartLattices({ length, ships, cells }: Quarry, sharpness: number, into: Chart): void {
  const lattices = LATTICES[length]!;
  const costs = lattices.map((members) => {
    // Half the square of the sum of roots is close to the mean number of shots to a hit, likeliest first.
    let roots = 0;
    for (let i = 0; i < members.length; i++) roots += Math.sqrt(cells[members[i]!]!);
    return (roots * roots) / (2 * ships);
  });
  const least = Math.min(...costs);
  const shares = costs.map((cost) => Math.exp((least - cost) * sharpness));
  const total = shares.reduce((sum, share) => sum + share);
  for (const [index, members] of lattices.entries()) {
    const share = shares[index]! / total;
    for (let i = 0; i < members.length; i++) into[members[i]!]! += share;
  }
}

/** Shares out a quarry's berths by their cells' pull. The claims still have to be multiplied by that pull. */
function shareOut({ length, list, berths }: Quarry, urgency: number): void {
  const { cells } = list.table;
  for (let i = 0; i < list.size; i++) {
    const first = list.berths[i]! * length;
    if (berths[i] === 0) continue;
    let total = 0;
    for (let k = first; k < first + length; k++) total += pull[cells[k]!]!;
    const share = (urgency * berths[i]!) / total;
    for (let k = first; k < first + length; k++) claims[cells[k]!]! += share;
  }
}

function chartClaims(
  quarries: readonly Quarry[],
  urgencies: readonly number[],
  shortest: number,
  headStart: number,
): void {
  for (let cell = 0; cell < CELLS; cell++) claims[cell] = density[cell]! * (1 + headStart * lattice[cell]!);
  for (let round = 0; round < CLAIM_ROUNDS; round++) {
    for (let cell = 0; cell < CELLS; cell++) {
      const claim = claims[cell]!;
      pull[cell] = claim * (shortest === 2 ? claim : Math.sqrt(claim));
      claims[cell] = 0;
    }
    for (const [i, quarry] of quarries.entries()) {
      if (quarry.length === shortest || quarry.length === shortest + 1) shareOut(quarry, urgencies[i]!);
    }
    for (let cell = 0; cell < CELLS; cell++) claims[cell]! *= pull[cell]!;
  }
}

function chartPattern({ marks }: Position, { nearby, rim }: StageWeights): void {
  for (let cell = 0; cell < CELLS; cell++) {
    const margins = MARGINS[cell]!;
    pattern[cell] =
      (margins[0]! < rim.length ? rim[margins[0]!]! : 0) + (margins[1]! < rim.length ? rim[margins[1]!]! : 0);
  }
  for (let fired = 0; fired < CELLS; fired++) {
    if (marks[fired] === OPEN) continue;
    for (const { cell, offset } of NEIGHBOURHOODS[fired]!) pattern[cell]! += nearby[offset]!;
  }
}

const plannedFor = (quarries: readonly Quarry[]): Quarry[] => quarries.filter(({ ships }) => ships > WORTH_A_PLAN);
const unhitShips = (quarries: readonly Quarry[]): number => quarries.reduce((sum, { ships }) => sum + ships, 0);

export function stageOf(quarries: readonly Quarry[]): Stage {
  const [shortest, next] = plannedFor(quarries);
  if (shortest?.length !== 2) return 'longOnly';
  if (!next) return 'lastShort';
  return unhitShips(quarries) > FEW_UNHIT ? 'opening' : 'middle';
}

/** From 0 up to 1 for the best cell; less where it is likely that every ship has been hit. Good until the next call. */
export function searchWorth(position: Position, quarries: readonly Quarry[], stage: StageWeights): Chart {
  if (quarries.length === 0) return worth.fill(0);
  const [shortest = quarries[0]!, next] = plannedFor(quarries);
  const urgencies = quarries.map(({ length }) => Math.exp(stage.urgency[length - 2]!));

  density.fill(0);
  for (const [i, { cells }] of quarries.entries()) {
    const urgency = urgencies[i]!;
    for (let cell = 0; cell < CELLS; cell++) density[cell]! += urgency * cells[cell]!;
  }
  chartLattices(shortest, stage.sharpness, lattice.fill(0));
  nextLattice.fill(0);
  if (next) chartLattices(next, NEXT_SHARPNESS, nextLattice);
  chartClaims(quarries, urgencies, shortest.length, stage.headStart);
  chartPattern(position, stage);

  let top = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const onLattices = 1 + stage.lattice * lattice[cell]! + stage.nextLattice * nextLattice[cell]!;
    worth[cell] =
      density[cell] === 0 ? 0 : (density[cell]! * onLattices + stage.claims * claims[cell]!) * Math.exp(pattern[cell]!);
    top = Math.max(top, worth[cell]!);
  }
  const scale = Math.min(1, unhitShips(quarries)) / top;
  for (let cell = 0; cell < CELLS; cell++) worth[cell]! *= scale;
  return worth;
}
