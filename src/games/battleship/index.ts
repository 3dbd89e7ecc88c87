/**
 * Battleship: an object model for programs that embed the game, and exact odds.
 * @module quadrille/battleship
 */
export type { FleetName, Layout, Orientation, Placement, ShipName } from './fleets.js';
export { type Analysis, analyze, type History } from './odds/analyze.js';
export type { Shot } from './waters.js';
