/**
 * Battleship: an object model for programs that embed the game, and exact odds.
 * @module quadrille/battleship
 */
export type { FleetName, Layout, Orientation, Placement, ShipName } from './fleets.js';
export type { Shot } from './waters.js';
