/**
 * Maze: the lab's class, maze files, and shortest paths.
 * @module quadrille/maze
 */
export { parseMaze } from './formats/parse.js';
export { Maze, type MazeMatrix } from './lab.js';
export type { Heading, MazeMap } from './map.js';
export { mapOfRecord } from './rules.js';
export type { MazeAdvice, MazeMove, MazeOptions, MazeOutcome, MazeView } from './schemas.js';
