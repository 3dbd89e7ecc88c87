// Searches for better weights for Battleship's `best` bot, starting from those it has, and prints them:
//   npm run bench -- battleship-tune [--fleet classic] [--rounds 20] [--games 4000] [--seed tune]
// Every game nudges every weight up, down or not at all. One fit over a round's games then gives the slope
// of the score in each weight, with the luck taken out, and the weights move downhill.
import { parseArgs } from 'node:util';
import { createRandom } from '../dist/core/random.js';
import { bestShot } from '../dist/games/battleship/bots/best.js';
import { type StageWeights, WEIGHTS, type Weights } from '../dist/games/battleship/bots/weights.js';
import { type FleetName, randomLayout } from '../dist/games/battleship/fleets.js';
import { positionOf } from '../dist/games/battleship/odds/position.js';
import { cellName } from '../dist/games/battleship/sea.js';
import { fire, launch } from '../dist/games/battleship/waters.js';
import { Fit, LUCK_TERMS, measureLuck, type Played } from './battleship-luck.js';

/** How far each weight is nudged: enough to cost a few thousandths of a shot. Zero leaves one alone. */
const NUDGE: StageWeights = {
  urgency: [0.4, 0.4, 0.6, 0],
  lattice: 0.2,
  nextLattice: 0.14,
  sharpness: 0.5,
  claims: 0.45,
  headStart: 0.5,
  nearby: Array(7).fill(0.028),
  rim: [0.08, 0.06],
  wound: { base: 0.8, chance: 1, search: 1, unhit: 5, elbowRoom: 0.28, sinking: 0.6 },
};
const NUDGES: Weights = {
  opening: NUDGE,
  middle: NUDGE,
  lastShort: { ...NUDGE, urgency: [0, 0, 0, 0], nextLattice: 0, claims: 0.7 },
  longOnly: { ...NUDGE, urgency: [0, 0.4, 0.6, 0], sharpness: 0.3, claims: 0.7, headStart: 0.3 },
};
/** Nudges moved for each shot of slope, and at most in one round. A shot counts for a third with a patrol about. */
const RATE = { classic: 16, default: 50 };
const LONGEST_MOVE = 0.6;

const { values: flags } = parseArgs({
  options: {
    fleet: { type: 'string', default: 'classic' },
    rounds: { type: 'string', default: '20' },
    games: { type: 'string', default: '4000' },
    seed: { type: 'string', default: 'tune' },
  },
});
const fleet = flags.fleet as FleetName;
const rounds = Number(flags.rounds);
const random = createRandom(flags.seed, fleet);

/** A tree's numbers, in the order of the same places in `shape`. */
function flatten(tree: unknown, shape: unknown = NUDGES): number[] {
  if (typeof tree === 'number') return [tree];
  return Object.entries(shape as object).flatMap(([key, part]) => flatten(Reflect.get(tree as object, key), part));
}

function rebuild(numbers: readonly number[]): Weights {
  let next = 0;
  const fill = (shape: unknown): unknown => {
    if (typeof shape === 'number') return numbers[next++];
    if (Array.isArray(shape)) return shape.map(fill);
    return Object.fromEntries(Object.entries(shape as object).map(([key, part]) => [key, fill(part)]));
  };
  return fill(NUDGES) as Weights;
}

function play(weights: Weights): Played {
  const layout = randomLayout(fleet, random);
  const waters = launch(fleet, layout);
  while (waters.afloat.size > Number(waters.afloat.has('patrol'))) {
    fire(waters, cellName(bestShot(positionOf(fleet, waters.shots), random, weights)));
  }
  return measureLuck(fleet, layout, waters.shots);
}

const nudges = flatten(NUDGES);
const history = [flatten(WEIGHTS)];
for (let round = 0; round < rounds; round++) {
  const weights = history.at(-1)!;
  const fit = new Fit(1 + nudges.length + LUCK_TERMS);
  for (let game = 0; game < Number(flags.games); game++) {
    const signs = nudges.map(() => random.int(3) - 1);
    const { score, luck } = play(rebuild(weights.map((weight, i) => weight + signs[i]! * nudges[i]!)));
    fit.add([1, ...signs, ...luck], score);
  }
  const [mean, ...slopes] = fit.solve().coefficients;
  const rate = RATE[fleet] / (1 + round / rounds);
  const move = (slope: number): number => Math.max(-LONGEST_MOVE, Math.min(LONGEST_MOVE, rate * slope));
  history.push(weights.map((weight, i) => weight - nudges[i]! * move(slopes[i]!)));
  console.error(`Round ${round + 1}: ${mean!.toFixed(3)} shots, nudges included`);
}

// The later rounds wander about the best weights, so their mean is nearer than the last of them.
const later = history.slice(Math.ceil(rounds / 2));
const means = nudges.map((_, i) => later.reduce((sum, weights) => sum + weights[i]!, 0) / later.length);
console.log(JSON.stringify(rebuild(means.map((mean) => Number(mean.toFixed(3))))));
