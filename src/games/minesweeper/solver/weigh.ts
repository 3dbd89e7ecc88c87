// The total number of mines ties the parts of the frontier to each other and to the interior, the cells
// that touch no clue. The parts' counts by total are convolved from the left, the interior's binomials
// are carried back from the right, and where the two meet is what each total of a part is worth. The
// cost is the square of the spread of the totals.
//
// Big boards overflow doubles, so every factor is scaled to at most 1. Where the counts are huge, each
// mine is also weighed by a tilt that puts the likely totals at the peak of every factor; as the total
// is fixed, the tilt cancels. A positive number is never let fall to 0, so a chance of 0 is a proof.
import { zeros } from './buffers.js';
import { chance, type Part, risksOf } from './diagram.js';

/** Every layout that fits what is known. */
export interface Layouts {
  readonly parts: readonly Part[];
  /** How many unknown cells touch no clue. */
  readonly interior: number;
  /** How many mines the parts and the interior hold together. */
  readonly mines: number;
}

export interface Odds extends Layouts {
  /** The chance of a mine, by part and box. */
  readonly risks: readonly (readonly number[])[];
  readonly interiorRisk: number;
  /** The logarithm of the number of layouts. */
  readonly logCount: number;
}

/** Too small to matter, and three such factors still do not underflow. */
const FLOOR = 1e-100;
/** Up to this many layouts of the frontier, the floor is harmless without a tilt. */
const UNTILTED_COUNT = 1e60;
const MAX_LOG_TILT = 40;
const TILT_STEPS = 24;

const floored = (value: number): number => (value > 0 && value < FLOOR ? FLOOR : value);

function sum(values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  return total;
}

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1]! + Math.log(i));
  return logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}

/** What one layout of each total weighs under a tilt, scaled so that all of a part's layouts weigh 1. */
export function tiltedWeights({ counts }: Part, logTilt: number): { weights: number[]; logScale: number } {
  const weights = zeros(counts.length);
  if (logTilt === 0) {
    const total = sum(counts);
    for (let i = 0; i < counts.length; i++) weights[i] = 1 / total;
    return { weights, logScale: Math.log(total) };
  }
  let peak = -Infinity;
  for (let i = 0; i < counts.length; i++) peak = Math.max(peak, Math.log(counts[i]!) + i * logTilt);
  let total = 0;
  for (let i = 0; i < counts.length; i++) {
    if (counts[i] === 0) continue;
    weights[i] = Math.max(Math.exp(i * logTilt - peak), FLOOR / counts[i]!);
    total += weights[i]! * counts[i]!;
  }
  for (let i = 0; i < counts.length; i++) weights[i]! /= total;
  return { weights, logScale: peak + Math.log(total) };
}

/** The logarithm of the odds for a mine at which independent parts and cells hold `mines` on average. */
export function balancingTilt({ parts, interior, mines }: Layouts): number {
  const loose = parts.filter((part) => part.counts.length > 1);
  const fixed = parts.reduce((total, part) => total + part.fewest, 0);
  let logTilt = 0;
  for (let step = 1; step <= TILT_STEPS; step++) {
    let expected = fixed + interior / (1 + Math.exp(-logTilt));
    for (const part of loose) {
      const { weights } = tiltedWeights(part, logTilt);
      for (let i = 1; i < weights.length; i++) expected += i * weights[i]! * part.counts[i]!;
    }
    logTilt += (expected < mines ? MAX_LOG_TILT : -MAX_LOG_TILT) / 2 ** step;
  }
  return logTilt;
}

/** The interior's tilted ways to hold `most` mines, one fewer, and so on, as shares of the largest. */
function interiorWays(
  cells: number,
  most: number,
  length: number,
  logTilt: number,
): { ways: number[]; logScale: number } | undefined {
  const low = Math.max(0, most - length + 1);
  const high = Math.min(cells, most);
  if (low > high) return undefined;
  const tilt = logTilt === 0 ? 1 : Math.exp(logTilt);
  const peak = Math.min(high, Math.max(low, Math.floor(((cells + 1) * tilt) / (1 + tilt))));
  const ways = zeros(length);
  ways[most - peak] = 1;
  for (let m = peak; m < high; m++) ways[most - m - 1] = floored((ways[most - m]! * tilt * (cells - m)) / (m + 1));
  for (let m = peak; m > low; m--) ways[most - m + 1] = floored((ways[most - m]! * m) / (tilt * (cells - m + 1)));
  return { ways, logScale: logChoose(cells, peak) - (most - peak) * logTilt };
}

function convolve(left: number[], counts: readonly number[], weights: number[]): number[] {
  if (counts.length === 1) return left;
  const product = zeros(left.length + counts.length - 1);
  for (let k = 0; k < counts.length; k++) {
    const share = counts[k]! * weights[k]!;
    for (let i = 0; i < left.length; i++) product[i + k]! += floored(left[i]! * share);
  }
  return product;
}

const CERTAIN = zeros(1).fill(1);

/** The exact odds; `undefined` if no layout has the right number of mines. */
export function weigh(layouts: Layouts): Odds | undefined {
  const { parts, interior, mines } = layouts;
  let count = 1;
  let spare = mines;
  for (const part of parts) {
    count *= sum(part.counts);
    spare -= part.fewest;
  }
  const logTilt = count > UNTILTED_COUNT ? balancingTilt(layouts) : 0;
  const tilted = parts.map((part) => tiltedWeights(part, logTilt));
  const lefts: number[][] = [CERTAIN];
  for (let p = 0; p < parts.length; p++) lefts.push(convolve(lefts[p]!, parts[p]!.counts, tilted[p]!.weights));

  const frontier = lefts[parts.length]!;
  const inside = interiorWays(interior, spare, frontier.length, logTilt);
  if (!inside) return undefined;
  let total = 0;
  let mine = 0;
  let safe = 0;
  for (let i = 0; i < frontier.length; i++) {
    const weight = frontier[i]! * inside.ways[i]!;
    total += weight;
    mine += weight * (spare - i);
    safe += weight * (interior - spare + i);
  }
  if (total === 0) return undefined;

  let logCount = Math.log(total) + inside.logScale;
  let right = inside.ways;
  const risks: number[][] = [];
  for (let p = parts.length - 1; p >= 0; p--) {
    const part = parts[p]!;
    const { weights, logScale } = tilted[p]!;
    logCount += logScale;
    if (weights.length === 1) {
      part.risks ??= risksOf(part, CERTAIN);
      risks.push(part.risks);
      continue;
    }
    const left = lefts[p]!;
    const onward = zeros(left.length);
    for (let k = 0; k < weights.length; k++) {
      const share = part.counts[k]! * weights[k]!;
      let rest = 0;
      for (let i = 0; i < left.length; i++) {
        rest += left[i]! * right[i + k]!;
        onward[i]! += floored(share * right[i + k]!);
      }
      // The division keeps the weights of huge counts clear of underflow.
      weights[k] = (weights[k]! / FLOOR) * floored(rest);
    }
    risks.push(risksOf(part, weights));
    right = onward;
  }
  return { parts, interior, mines, risks: risks.reverse(), interiorRisk: chance(mine, safe), logCount };
}
