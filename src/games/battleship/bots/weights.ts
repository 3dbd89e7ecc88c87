// The numbers that steer the `best` bot. `npm run bench -- battleship-tune` searches for better ones.
import type { FleetName } from '../fleets.js';

/** How the search is weighed at one stage of a game. */
export interface SearchWeights {
  /** The bonus for lying on a lattice that the shortest unhit ship cannot slip through, and the next shortest. */
  readonly lattice: number;
  readonly nextLattice: number;
  /** The weight of the berths that a cell claims, against that of all the berths that cross it. */
  readonly claims: number;
  /** The bonus for each earlier shot nearby, by its offset: see `NEARBY` in `search.ts`. */
  readonly nearby: readonly number[];
}

/** What a chance to hit a wounded ship is worth, the best shot of the search being worth 1. */
export interface WoundWeights {
  readonly base: number;
  /** More of it, by the chance itself, by the cell's worth to the search, and by its chance of an unhit ship. */
  readonly chance: number;
  readonly search: number;
  readonly unhit: number;
  /** More for each open cell beside it. */
  readonly elbowRoom: number;
  /** For the chance of sinking the ship, which tells that the line has ended. */
  readonly sinking: number;
}

export interface Weights {
  /** The logarithm of how much finding a ship matters, for lengths 2 to 5. */
  readonly urgency: readonly number[];
  /** While the two-cell ship and others are unhit; while it alone is; and once it has been found. */
  readonly opening: SearchWeights;
  readonly lastShort: SearchWeights;
  readonly longOnly: SearchWeights;
  readonly wound: WoundWeights;
}

const START: Weights = {
  urgency: [1.38, 0.93, 0.56, 0],
  opening: { lattice: 0.35, nextLattice: 0.14, claims: 0.46, nearby: [-0.03, 0.035, 0.025, 0, 0, 0, 0] },
  lastShort: { lattice: 0.17, nextLattice: 0, claims: 1.4, nearby: [0.03, 0.01, 0.01, 0, 0, 0, 0] },
  longOnly: { lattice: 0.34, nextLattice: 0.05, claims: 1, nearby: [0, 0.02, 0.01, 0, 0, 0, 0] },
  wound: { base: 1.4, chance: 1.8, search: 2.4, unhit: 9, elbowRoom: 0.35, sinking: 0.6 },
};
export const WEIGHTS: Readonly<Record<FleetName, Weights>> = { default: START, classic: START };
