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
    urgency: [0.97, 0.88, 0.95, 0],
    lattice: 0.52,
    nextLattice: 0.24,
    sharpness: 1.05,
    claims: 0.93,
    headStart: 1.39,
    nearby: [-0.021, 0.076, 0.011, -0.007, 0.005, 0.02, -0.023],
    rim: [-0.072, 0.05],
    wound: { base: 1.64, chance: 2.03, search: 1.9, unhit: 17.02, elbowRoom: 0.37, sinking: 1.2 },
  },
  middle: {
    urgency: [1.09, 0.88, 0.94, 0],
    lattice: 0.69,
    nextLattice: 0.38,
    sharpness: 2.01,
    claims: 0.72,
    headStart: 0.87,
    nearby: [-0.047, 0.013, 0.02, -0.027, 0.004, 0.021, 0.02],
    rim: [-0.033, 0.018],
    wound: { base: 2.49, chance: 2.64, search: 2.42, unhit: 6.35, elbowRoom: 0.45, sinking: 1.27 },
  },
  lastShort: {
    urgency: [1.38, 0.93, 0.56, 0],
    lattice: 0.056,
    nextLattice: 0,
    sharpness: 0.92,
    claims: 1.33,
    headStart: 0.72,
    nearby: [-0.009, 0.003, 0.023, -0.047, -0.004, -0.035, 0.007],
    rim: [-0.13, 0.053],
    wound: { base: 1.62, chance: 2.13, search: 2.76, unhit: 15.96, elbowRoom: 0.19, sinking: 0.9 },
  },
  longOnly: {
    urgency: [1.38, 0.87, 0.24, 0],
    lattice: 0.39,
    nextLattice: 0.11,
    sharpness: 0.8,
    claims: 1.58,
    headStart: 0.097,
    nearby: [-0.002, 0.022, 0.001, 0.02, 0.01, 0.028, -0.023],
    rim: [-0.05, -0.04],
    wound: { base: 1.26, chance: 3.68, search: 2.54, unhit: 12.41, elbowRoom: 0.56, sinking: 0.92 },
  },
};
