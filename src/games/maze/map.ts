// The one picture of a maze that every format, bot and front end shares. A cell may be solid rock,
// as in a text map, and a thin wall may stand between two cells, as in a micromouse maze.
import { QuadrilleError } from '../../core/errors.js';
import { cellOf, inside, type Point, type Size, samePoint } from '../../core/grid.js';

/** Clockwise from north, which is up. */
export const HEADINGS = ['N', 'E', 'S', 'W'] as const;
/** A compass direction; north is up. */
export type Heading = (typeof HEADINGS)[number];

export const HEADING_NAMES: Readonly<Record<Heading, string>> = { N: 'north', E: 'east', S: 'south', W: 'west' };

/** The longest side of a maze, in cells. */
export const MAX_SIDE = 4096;

/** Every view lists the exits, so there cannot be millions. */
export const MAX_EXITS = 4096;

/** The bits of a cell. A wall between two cells is kept by the one to its west or north. */
export const BLOCKED = 1;
export const EAST_WALL = 2;
export const SOUTH_WALL = 4;

/** A maze. Everything outside it is wall. */
export interface MazeMap extends Size {
  /** Row by row, as bits: 1 for a blocked cell, 2 for a wall on its east side, 4 for one on its south side. */
  readonly cells: Uint8Array;
  /** `null` where the file has none. */
  readonly start: Point | null;
  /** The exits; reaching any of them wins. */
  readonly goals: readonly Point[];
  /** Which way the robot faces at the start. */
  readonly heading: Heading;
}

/** A maze with a start and at least one exit. */
export interface PlayableMap extends MazeMap {
  readonly start: Point;
}

/** One step's change of x and of y, in the order of `HEADINGS`. */
const DX: readonly number[] = [0, 1, 0, -1];
const DY: readonly number[] = [-1, 0, 1, 0];

/** The heading after some quarter turns to the right; negative ones go left. */
export const turned = (heading: Heading, quarters: number): Heading =>
  HEADINGS[(HEADINGS.indexOf(heading) + quarters) & 3]!;

export function neighbour({ x, y }: Point, heading: Heading): Point {
  const side = HEADINGS.indexOf(heading);
  return { x: x + DX[side]!, y: y + DY[side]! };
}

/** The heading that leads from a cell to one beside it. */
export function headingTo(from: Point, to: Point): Heading {
  if (to.x === from.x) return to.y < from.y ? 'N' : 'S';
  return to.x > from.x ? 'E' : 'W';
}

/** A map with every cell open, and neither start nor exit. */
export function emptyMap({ width, height }: Size): MazeMap {
  return { width, height, cells: new Uint8Array(width * height), start: null, goals: [], heading: 'N' };
}

export const isMap = (value: unknown): value is MazeMap =>
  ArrayBuffer.isView((value as Partial<MazeMap> | null | undefined)?.cells);

export const isBlocked = (map: MazeMap, at: Point): boolean =>
  !inside(map, at) || (map.cells[cellOf(map, at)]! & BLOCKED) !== 0;

export const isGoal = (map: Pick<MazeMap, 'goals'>, at: Point): boolean =>
  map.goals.some((goal) => samePoint(goal, at));

/** The cell and the bit that keep the wall on one side of a cell; `null` for the maze's outer edge. */
function wallPlace(size: Size, at: Point, side: Heading): { cell: number; bit: number } | null {
  const next = neighbour(at, side);
  if (!inside(size, at) || !inside(size, next)) return null;
  return {
    cell: Math.min(cellOf(size, at), cellOf(size, next)),
    bit: next.y === at.y ? EAST_WALL : SOUTH_WALL,
  };
}

/** Whether a thin wall, or the maze's edge, is on that side of a cell. */
export function hasWall(map: MazeMap, at: Point, side: Heading): boolean {
  const place = wallPlace(map, at, side);
  return place === null || (map.cells[place.cell]! & place.bit) !== 0;
}

/** Puts up or takes down a thin wall, in place. The maze's edge stays as it is. */
export function setWall(map: MazeMap, at: Point, side: Heading, wall: boolean): void {
  const place = wallPlace(map, at, side);
  if (place === null) return;
  if (wall) map.cells[place.cell]! |= place.bit;
  else map.cells[place.cell]! &= ~place.bit;
}

/** Whether one can step from a cell in that direction. */
export const isOpen = (map: MazeMap, at: Point, side: Heading): boolean =>
  !hasWall(map, at, side) && !isBlocked(map, neighbour(at, side));

export const hasThinWalls = (map: MazeMap): boolean => map.cells.some((cell) => cell > BLOCKED);

/** The one, two or four cells in the middle, where a micromouse has its goal. */
export function centreCells({ width, height }: Size): Point[] {
  const middle = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  return middle(height).flatMap((y) => middle(width).map((x) => ({ x, y })));
}

/** The map itself, or a refusal if there is no game in it. */
export function playable(map: MazeMap): PlayableMap {
  const refusal = (problem: string): QuadrilleError =>
    new QuadrilleError('UNPLAYABLE_MAZE', `This maze ${problem}, so it can be searched but not played.`);
  const { start } = map;
  if (start === null) throw refusal('has no start');
  if (map.goals.length === 0) throw refusal('has no exit');
  if (isGoal(map, start)) throw refusal('starts on its exit');
  return { ...map, start };
}
