// The numbers that steer the `best` bot. `npm run bench -- battleship-tune` searches for better ones.

/** What a chance to hit a wounded ship is worth, the best shot of the search being worth 1. */
interface WoundWeights {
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

/** The two-cell ship is unhit with several others, with one other, or alone; or it has been found. */
export type Stage = 'opening' | 'middle' | 'lastShort' | 'longOnly';

export interface StageWeights {
  /** The logarithm of how much finding a ship matters, for lengths 2 to 5. */
  readonly urgency: readonly number[];
  /** The bonus for lying on a lattice that the shortest unhit ship cannot slip through, and the next shortest. */
  readonly lattice: number;
  readonly nextLattice: number;
  /** How sharply a cheaper lattice is preferred, for each shot that it saves. */
  readonly sharpness: number;
  /** The weight of the berths that a cell claims, against that of all the berths that cross it. */
  readonly claims: number;
  /** The head start in claims of a cell on the lattice. */
  readonly headStart: number;
  /** The bonus for each earlier shot nearby, by its offset: see `NEARBY` in `search.ts`. */
  readonly nearby: readonly number[];
  /** The bonus for lying along an edge of the board, and one cell in from it. */
  readonly rim: readonly number[];
  readonly wound: WoundWeights;
}

export type Weights = Readonly<Record<Stage, StageWeights>>;

export const WEIGHTS: Weights = {
  opening: {
    urgency: [0.96, 0.81, 0.8, 0],
    lattice: 0.42,
    nextLattice: 0.21,
    sharpness: 0.97,
    claims: 0.73,
    headStart: 1.36,
    nearby: [-0.019, 0.082, 0.029, 0.001, 0.004, 0.004, -0.018],
    rim: [-0.046, 0.061],
    wound: { base: 1.68, chance: 1.87, search: 2.46, unhit: 13.82, elbowRoom: 0.41, sinking: 0.76 },
  },
  middle: {
    urgency: [0.99, 0.7, 0.93, 0],
    lattice: 0.59,
    nextLattice: 0.25,
    sharpness: 1.74,
    claims: 0.6,
    headStart: 0.94,
    nearby: [-0.048, 0.018, 0.022, -0.034, 0, 0, 0.007],
    rim: [-0.042, 0.027],
    wound: { base: 2.4, chance: 2.63, search: 2.36, unhit: 10.52, elbowRoom: 0.59, sinking: 1 },
  },
  lastShort: {
    urgency: [1.38, 0.93, 0.56, 0],
    lattice: 0.076,
    nextLattice: 0,
    sharpness: 0.81,
    claims: 1.31,
    headStart: 0.5,
    nearby: [0.007, 0.003, -0.008, -0.042, -0.003, -0.03, -0.007],
    rim: [-0.12, 0.058],
    wound: { base: 1.84, chance: 1.88, search: 2.5, unhit: 16.89, elbowRoom: 0.31, sinking: 0.61 },
  },
  longOnly: {
    urgency: [1.38, 0.83, 0.14, 0],
    lattice: 0.32,
    nextLattice: 0.15,
    sharpness: 0.76,
    claims: 0.91,
    headStart: 0.17,
    nearby: [-0.009, 0.02, 0.004, 0.019, 0.003, 0.025, -0.022],
    rim: [-0.1, -0.042],
    wound: { base: 1.6, chance: 3.5, search: 3.06, unhit: 13.31, elbowRoom: 0.64, sinking: 0.69 },
  },
};
