// Seeded mazes. Each generator starts with a wall between all neighbours and knocks out a spanning tree,
// so that exactly one way joins any two cells; `loops` then knocks out more. The backtracker is a random
// depth-first walk (long corridors). Kruskal joins random neighbours that are not joined yet (many short
// dead ends). Wilson adds loop-erased random walks, which makes every tree equally likely (Wilson, 1996).
import type { Size } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import { centreCells, EAST_WALL, emptyMap, type MazeMap, type PlayableMap, SOUTH_WALL } from './map.js';

export const GENERATORS = ['backtracker', 'wilson', 'kruskal'] as const;
/** The name of a way to make a maze. */
export type GeneratorName = (typeof GENERATORS)[number];

export interface MazePlan extends Size {
  readonly generator: GeneratorName;
  /** The share of the tree's walls to knock out as well, from 0 to 1. */
  readonly loops: number;
  /** The top right corner, or the middle as in micromouse contests. The start is at the bottom left. */
  readonly goal: 'corner' | 'centre';
}

function neighboursOf({ width, height }: Size, cell: number): number[] {
  const found: number[] = [];
  if (cell >= width) found.push(cell - width);
  if (cell % width < width - 1) found.push(cell + 1);
  if (cell < width * (height - 1)) found.push(cell + width);
  if (cell % width > 0) found.push(cell - 1);
  return found;
}

function join({ cells, width }: MazeMap, a: number, b: number): void {
  cells[Math.min(a, b)]! &= Math.abs(a - b) === width ? ~SOUTH_WALL : ~EAST_WALL;
}

/** The walls that stand, in random order: twice the cell for its east wall, and one more for its south wall. */
function shuffledWalls({ cells }: MazeMap, random: Random): number[] {
  const walls: number[] = [];
  cells.forEach((bits, cell) => {
    if (bits & EAST_WALL) walls.push(2 * cell);
    if (bits & SOUTH_WALL) walls.push(2 * cell + 1);
  });
  return random.shuffle(walls);
}

const cellsBeside = ({ width }: Size, wall: number): [number, number] => [
  wall >> 1,
  (wall >> 1) + (wall & 1 ? width : 1),
];

function backtracker(map: MazeMap, random: Random): void {
  const visited = new Uint8Array(map.cells.length);
  const stack = [random.int(visited.length)];
  while (stack.length > 0) {
    const cell = stack.at(-1)!;
    visited[cell] = 1;
    const fresh = neighboursOf(map, cell).filter((next) => !visited[next]);
    if (fresh.length === 0) {
      stack.pop();
      continue;
    }
    const next = random.pick(fresh);
    join(map, cell, next);
    stack.push(next);
  }
}

function wilson(map: MazeMap, random: Random): void {
  const inTree = new Uint8Array(map.cells.length);
  // Keeping only the last way out of each cell is what erases the walk's loops.
  const wayOut = new Int32Array(inTree.length);
  inTree[(map.height >> 1) * map.width + (map.width >> 1)] = 1;
  for (let first = 0; first < inTree.length; first++) {
    for (let cell = first; !inTree[cell]; cell = wayOut[cell]!) wayOut[cell] = random.pick(neighboursOf(map, cell));
    for (let cell = first; !inTree[cell]; cell = wayOut[cell]!) {
      inTree[cell] = 1;
      join(map, cell, wayOut[cell]!);
    }
  }
}

function kruskal(map: MazeMap, random: Random): void {
  const leader = Int32Array.from(map.cells, (_, cell) => cell);
  function find(cell: number): number {
    let at = cell;
    while (leader[at] !== at) {
      leader[at] = leader[leader[at]!]!;
      at = leader[at]!;
    }
    return at;
  }
  for (const wall of shuffledWalls(map, random)) {
    const [a, b] = cellsBeside(map, wall);
    if (find(a) === find(b)) continue;
    leader[find(a)] = find(b);
    join(map, a, b);
  }
}

const CARVERS = { backtracker, wilson, kruskal };

function walledMap({ width, height }: Size): MazeMap {
  const map = emptyMap({ width, height });
  for (let cell = 0; cell < map.cells.length; cell++) {
    map.cells[cell] = (cell % width < width - 1 ? EAST_WALL : 0) | (cell < width * (height - 1) ? SOUTH_WALL : 0);
  }
  return map;
}

export function generateMap(plan: MazePlan, random: Random): PlayableMap {
  const map = walledMap(plan);
  CARVERS[plan.generator](map, random);
  if (plan.loops > 0) {
    const walls = shuffledWalls(map, random);
    for (const wall of walls.slice(0, Math.ceil(plan.loops * walls.length))) join(map, ...cellsBeside(map, wall));
  }
  const goals = plan.goal === 'centre' ? centreCells(plan) : [{ x: plan.width - 1, y: 0 }];
  return { ...map, start: { x: 0, y: plan.height - 1 }, goals };
}
