/**
 * Minesweeper's solver and file formats. Runs in Node and in a browser.
 * @module quadrille/minesweeper
 */

export { type Analysis, analyze } from './analyze.js';
export type { FirstClick, MinesweeperAdvice, MinesweeperMove, MinesweeperOutcome, MinesweeperView } from './schemas.js';
export type { Position } from './solver/reader.js';
