/**
 * Battleship: an object model for programs that embed the game, and exact odds.
 * @module quadrille/battleship
 */
export type { FleetName, Layout, Orientation, Placement, ShipName } from './fleets.js';
export { Fleet } from './model/fleet.js';
export { Game, type GameSettings } from './model/game.js';
export { Board, Player, type StrikeResult } from './model/player.js';
export { Battleship, Carrier, Cruiser, Patrol, Ship, Submarine } from './model/ship.js';
export { type Analysis, analyze, type History } from './odds/analyze.js';
export type { Shot } from './waters.js';
