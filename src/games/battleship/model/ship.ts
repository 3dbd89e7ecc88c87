import { parse, QuadrilleError, quote } from '../../../core/errors.js';
import { wholeNumber } from '../../../core/schemas.js';
import { type Orientation, type Placement, type ShipName, shipPoints } from '../fleets.js';
import { placementSchema } from '../schemas.js';
import { pointName, SIDE, tidyCoordinate } from '../sea.js';
import type { Waters } from '../waters.js';

/** The waters in which each ship has come under fire. Only its fleet writes here. */
export const shipWaters = new WeakMap<Ship, Waters>();

function placementOf(nose: string, orientation: Orientation): Placement {
  const [, col, row] = /^([a-z])(-?\d+)$/.exec(tidyCoordinate(String(nose))) ?? [];
  if (!col) throw new QuadrilleError('INVALID_LAYOUT', `A ship's nose is a coordinate like "b7", not ${quote(nose)}.`);
  return parse(placementSchema, { col, row: Number(row), orientation }, 'INVALID_LAYOUT', 'ship');
}

/** A ship in its place. It never changes but for the hits that it takes in a game. */
export class Ship {
  readonly name: ShipName;
  readonly length: number;
  /** The bow, such as "b7". The ship runs right or down from it. */
  readonly noseCoordinate: string;
  readonly orientation: Orientation;
  /** Its cells, nose first, whether they are on the board or not. */
  readonly coordinates: readonly string[];

  constructor(noseCoordinate: string, orientation: Orientation, length: number, name: ShipName) {
    const placement = placementOf(noseCoordinate, orientation);
    this.name = name;
    this.length = parse(wholeNumber(1, SIDE), length, 'INVALID_LAYOUT', 'ship length');
    this.coordinates = Object.freeze(shipPoints(placement, length).map(pointName));
    this.noseCoordinate = this.coordinates[0]!;
    this.orientation = orientation;
    Object.freeze(this);
  }

  /** Its cells that have been hit, nose first. */
  get hits(): readonly string[] {
    return Object.freeze(this.coordinates.filter((at) => shipWaters.get(this)?.struck.has(at)));
  }

  get sunk(): boolean {
    return this.hits.length === this.length;
  }
}

/** Five cells long. */
export class Carrier extends Ship {
  constructor(noseCoordinate: string, orientation: Orientation = 'horizontal') {
    super(noseCoordinate, orientation, 5, 'carrier');
  }
}

/** Four cells long. */
export class Battleship extends Ship {
  constructor(noseCoordinate: string, orientation: Orientation = 'horizontal') {
    super(noseCoordinate, orientation, 4, 'battleship');
  }
}

/** Three cells long. */
export class Submarine extends Ship {
  constructor(noseCoordinate: string, orientation: Orientation = 'horizontal') {
    super(noseCoordinate, orientation, 3, 'submarine');
  }
}

/** Two cells long. The classic fleet's cruiser, which has three, is a plain {@link Ship}. */
export class Cruiser extends Ship {
  constructor(noseCoordinate: string, orientation: Orientation = 'horizontal') {
    super(noseCoordinate, orientation, 2, 'cruiser');
  }
}

/** One cell long. */
export class Patrol extends Ship {
  constructor(noseCoordinate: string, orientation: Orientation = 'horizontal') {
    super(noseCoordinate, orientation, 1, 'patrol');
  }
}
