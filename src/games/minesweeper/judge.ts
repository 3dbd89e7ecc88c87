// Was a move safe, by what the player could know? One clue or two settle most moves as the game is
// replayed; a census is taken only for the rest, out of a budget for the whole game.
import { isForcedToss } from './bots/fifty-fifty.js';
import { type Census, learn, leastRiskOf, takeCensus } from './solver/census.js';
import { type Knowledge, MINED, SAFE } from './solver/knowledge.js';
import { probe } from './solver/probe.js';
import { weigh } from './solver/weigh.js';

export interface Judgement {
  /** `toss`: a 50/50 that would be forced sooner or later. `unknown`: too hard to count. */
  readonly kind: 'safe' | 'forced' | 'toss' | 'needless' | 'unknown';
  /** The chance of hitting a mine, where it was counted. */
  readonly risk: number | null;
  /** For a forced guess: the least chance on the board. */
  readonly leastRisk?: number;
  /** For a needless risk: the nearest cells that were proved safe. */
  readonly safe: readonly number[];
}

/** What all of a game's censuses may cost, and what one may, in edges. */
const GAME_EDGES = 6_000_000;
const CENSUS_EDGES = 1_000_000;
/** What reading a clue costs, and what estimating past the budget does, in edges. */
const EDGES_PER_CLUE = 15;
const EDGES_PER_ESTIMATED_CLUE = 200;
const MAX_SAFE_SHOWN = 12;

function riskOf(census: Census, cells: readonly number[]): number {
  const [layouts] = probe(census, cells, []);
  const odds = layouts && weigh(layouts);
  return odds ? Math.max(0, 1 - Math.exp(odds.logCount - census.logCount)) : 1;
}

/** Judges the cells that a move would reveal, for one game whose open cells `known` follows. */
export function createJudge(known: Knowledge): (targets: readonly number[]) => Judgement {
  let edgesLeft = GAME_EDGES;

  function count(): Census | undefined {
    if (edgesLeft < 0) return undefined;
    const budget = { edges: CENSUS_EDGES };
    const census = takeCensus(known, budget);
    const perClue = census.exact ? EDGES_PER_CLUE : EDGES_PER_ESTIMATED_CLUE;
    edgesLeft -= CENSUS_EDGES - budget.edges + known.frontier().length * perClue;
    return census;
  }

  function nearestSafe(target: number): number[] {
    const safe = edgesLeft < 0 ? [] : known.safeCells();
    edgesLeft -= safe.length;
    return safe.toSorted((a, b) => known.distance(a, target) - known.distance(b, target)).slice(0, MAX_SAFE_SHOWN);
  }

  return (targets) => {
    const unproved = (): number[] => targets.filter((cell) => known.state[cell] !== SAFE);
    known.deduce();
    const census = unproved().length > 0 ? count() : undefined;
    if (census) learn(known, census);
    known.deduce();
    const risky = unproved();
    if (risky.length === 0) return { kind: 'safe', risk: 0, safe: [] };
    const mine = risky.find((cell) => known.state[cell] === MINED);
    if (mine !== undefined) return { kind: 'needless', risk: 1, safe: nearestSafe(mine) };
    if (!census?.exact) return { kind: 'unknown', risk: null, safe: [] };
    const risk = riskOf(census, risky);
    if (risky.length === 1 && isForcedToss(known, risky[0]!)) return { kind: 'toss', risk, safe: [] };
    if (known.safeCell() !== undefined) return { kind: 'needless', risk, safe: nearestSafe(risky[0]!) };
    return { kind: 'forced', risk, leastRisk: leastRiskOf(census), safe: [] };
  };
}
