/**
 * Minesweeper's solver and file formats. Runs in Node and in a browser.
 * @module quadrille/minesweeper
 */
export type { FirstClick, MinesweeperAdvice, MinesweeperMove, MinesweeperOutcome, MinesweeperView } from './schemas.js';
