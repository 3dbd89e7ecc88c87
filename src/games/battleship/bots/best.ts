// The strongest bot. Only misses cost anything, since every hit has to be fired sooner or later, and a miss
// costs less the more the search needed that shot anyway. So it does not finish one ship and then look for
// the next: every open cell is valued both for the wounded ships and for the search (`search.ts`), and among
// the ways that a wounded ship may run, it tries first those where a miss would be of use.
import type { Random } from '../../../core/random.js';
import { berthsOfLength } from '../odds/berths.js';
import { estimateOdds } from '../odds/estimate.js';
import { type BerthOdds, emptyOdds } from '../odds/odds.js';
import { OPEN, openCells, type Position } from '../odds/position.js';
import { ALL_CELLS, CELLS } from '../sea.js';
import { pickBest } from './pick.js';
import { type Chart, emptyChart, type Prospects, prospectsOf } from './prospects.js';
import { searchWorth, stageOf } from './search.js';
import { WEIGHTS, type Weights } from './weights.js';

/** A hit this likely is taken without a plan: it costs nothing, and what it tells is best known early. */
const SURE = 0.97;

const PAIRS = berthsOfLength(2);
const BESIDE = ALL_CELLS.map((cell) =>
  PAIRS.through[cell]!.map((pair) => PAIRS.cells[2 * pair]! + PAIRS.cells[2 * pair + 1]! - cell),
);

const oddsBuffer = emptyOdds();
const values = emptyChart();

function valueCells(position: Position, { quarries, wounded, sinking }: Prospects, weights: Weights): Chart {
  const stage = weights[stageOf(quarries)];
  const search = searchWorth(position, quarries, stage);
  const { wound } = stage;
  for (let cell = 0; cell < CELLS; cell++) {
    const chance = wounded[cell]!;
    values[cell] = search[cell]!;
    if (chance === 0) continue;
    let rate = wound.base + wound.chance * chance + wound.search * search[cell]!;
    for (const { cells } of quarries) rate += wound.unhit * cells[cell]!;
    for (const other of BESIDE[cell]!)
      if (position.marks[other] === OPEN && search[other]! > 0) rate += wound.elbowRoom;
    values[cell]! += chance * rate + wound.sinking * sinking[cell]!;
  }
  return values;
}

/** What a shot at each open cell is worth, in no unit. Good until the next call. */
export function shotValues(position: Position, odds: BerthOdds): Chart {
  return valueCells(position, prospectsOf(position, odds), WEIGHTS);
}

export function bestShot(position: Position, random: Random, weights: Weights = WEIGHTS): number {
  const prospects = prospectsOf(position, estimateOdds(position, oddsBuffer));
  const sure = prospects.wounded.some((chance) => chance > SURE);
  const chart = sure ? prospects.wounded : valueCells(position, prospects, weights);
  return pickBest(openCells(position), (cell) => chart[cell]!, random);
}
