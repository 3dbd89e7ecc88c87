// The maze lab's class: a thin face on the robot.
import { QuadrilleError, quote } from '../../core/errors.js';
import { cellOf, type Point, toRows } from '../../core/grid.js';
import { BLOCKED, emptyMap, type Heading, isMap, MAX_SIDE, type MazeMap } from './map.js';
import { atGoal, createRobot, drive, type Robot, sense } from './robot.js';

/** Rows of cells, each `"X"` (blocked), `"Start"`, `"End"` or empty. A short row's missing cells are empty. */
export type MazeMatrix = readonly (readonly (string | null | undefined)[])[];

const refusal = (problem: string): QuadrilleError => new QuadrilleError('INVALID_MAZE', problem);

function mapOfMatrix(matrix: MazeMatrix): MazeMap {
  if (!Array.isArray(matrix) || !Array.from(matrix).every(Array.isArray)) {
    throw refusal('A Maze takes a list of rows, or what parseMaze gives.');
  }
  const width = matrix.reduce((widest: number, row) => Math.max(widest, row.length), 1);
  const height = Math.max(1, matrix.length);
  if (Math.max(width, height) > MAX_SIDE) throw refusal(`A maze is at most ${MAX_SIDE} cells wide and high.`);
  const map = emptyMap({ width, height });
  let start: Point | null = null;
  const goals: Point[] = [];
  for (const [y, row] of matrix.entries()) {
    for (const [x, cell] of row.entries()) {
      const word = String(cell || '')
        .trim()
        .toLowerCase();
      if (word === 'x') map.cells[cellOf(map, { x, y })] = BLOCKED;
      else if (word === 'end') goals.push({ x, y });
      else if (word === 'start' && start === null) start = { x, y };
      else if (word === 'start') throw refusal(`Row ${y}, column ${x} is a second start; a maze has one.`);
      else if (word !== '') throw refusal(`Row ${y}, column ${x} is ${quote(cell)}, not "X", "Start", "End" or empty.`);
    }
  }
  return { ...map, start, goals };
}

/** A map as the lab's matrix, which has no place for walls between cells. */
export function matrixOf(map: MazeMap): string[][] {
  const words: string[] = Array.from(map.cells, (cell) => (cell & BLOCKED ? 'X' : ''));
  for (const goal of map.goals) words[cellOf(map, goal)] = 'End';
  if (map.start) words[cellOf(map, map.start)] = 'Start';
  return toRows(map, words);
}

/** A miner in a mine. Without a start the miner is at (0, 0); everything outside the map is wall. */
export class Maze {
  /** The mine as rows of cells: `maze[pos_y][pos_x]` is where the miner stands. */
  readonly maze: MazeMatrix;
  readonly #robot: Robot;

  constructor(map: MazeMap | MazeMatrix) {
    this.#robot = createRobot(isMap(map) ? map : mapOfMatrix(map));
    this.maze = isMap(map) ? matrixOf(map) : map;
  }

  /** The miner's column, from 0 at the left. */
  get pos_x(): number {
    return this.#robot.x;
  }

  set pos_x(x: number) {
    this.#robot.x = x;
  }

  /** The miner's row, from 0 at the top. */
  get pos_y(): number {
    return this.#robot.y;
  }

  set pos_y(y: number) {
    this.#robot.y = y;
  }

  /** Which way the miner faces: north at first, unless the map says otherwise. */
  get heading(): Heading {
    return this.#robot.heading;
  }

  /** How many cells the miner has walked. */
  get steps(): number {
    return this.#robot.steps;
  }

  /** Turns a quarter to the left, on the spot. */
  turnLeft(): void {
    drive(this.#robot, 'left');
  }

  /** Turns a quarter to the right, on the spot. */
  turnRight(): void {
    drive(this.#robot, 'right');
  }

  /** Whether the way ahead is open. */
  isPathForward(): boolean {
    return sense(this.#robot, 'forward');
  }

  /** Whether the way to the miner's left is open. */
  isPathLeft(): boolean {
    return sense(this.#robot, 'left');
  }

  /** Whether the way to the miner's right is open. */
  isPathRight(): boolean {
    return sense(this.#robot, 'right');
  }

  /** Walks one cell ahead. At a wall it gives `false`, and the miner stays. */
  moveForward(): boolean {
    return drive(this.#robot, 'forward') !== 'crash';
  }

  /** Whether the miner has yet to reach the end. */
  notDone(): boolean {
    return !atGoal(this.#robot);
  }
}
