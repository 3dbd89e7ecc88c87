// Breadth-first search over a whole map: what needs the way to the nearest of several goals uses this.
import { cellOf, type Point } from '../../../core/grid.js';
import {
  BLOCKED,
  EAST_WALL,
  HEADINGS,
  type Heading,
  isOpen,
  type MazeMap,
  neighbour,
  SOUTH_WALL,
  turned,
} from '../map.js';

export const UNREACHED = -1;

/** What a step adds to a cell's number, in the order of `HEADINGS`. */
export const stridesOf = (width: number): Int32Array => Int32Array.of(-width, 1, width, -1);

/** For each cell, the ways out of it: bit n is set where `HEADINGS[n]` is open. A blocked cell has none. */
export function exitsOf({ width, height, cells }: MazeMap): Uint8Array {
  const [north, east, south, west] = [1, 2, 4, 8];
  const exits = new Uint8Array(cells.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const bits = cells[cell]!;
      if (x + 1 < width && !(bits & (BLOCKED | EAST_WALL)) && !(cells[cell + 1]! & BLOCKED)) {
        exits[cell]! |= east;
        exits[cell + 1]! |= west;
      }
      if (y + 1 < height && !(bits & (BLOCKED | SOUTH_WALL)) && !(cells[cell + width]! & BLOCKED)) {
        exits[cell]! |= south;
        exits[cell + width]! |= north;
      }
    }
  }
  return exits;
}

/** Each cell's number of steps to the nearest goal, or `UNREACHED`. */
export function flood(map: MazeMap): Int32Array {
  const exits = exitsOf(map);
  const strides = stridesOf(map.width);
  const steps = new Int32Array(exits.length).fill(UNREACHED);
  const queue = new Int32Array(exits.length + map.goals.length);
  let end = 0;
  for (const goal of map.goals) {
    steps[cellOf(map, goal)] = 0;
    queue[end++] = cellOf(map, goal);
  }
  for (let head = 0; head < end; head++) {
    const cell = queue[head]!;
    for (let side = 0; side < HEADINGS.length; side++) {
      const next = cell + strides[side]!;
      if (!(exits[cell]! & (1 << side)) || steps[next] !== UNREACHED) continue;
      steps[next] = steps[cell]! + 1;
      queue[end++] = next;
    }
  }
  return steps;
}

/** Straight on, left, right, back: the order in which equally short ways are preferred. */
const FEWEST_TURNS = [0, -1, 1, 2];

/** A shortest way to a goal, both ends included, going straight on where it can; `null` where there is none. */
export function shortestWay(
  map: MazeMap,
  from: Point & { heading?: Heading },
  steps: Int32Array = flood(map),
): Point[] | null {
  const stepsFrom = (at: Point): number => steps[cellOf(map, at)]!;
  if (stepsFrom(from) === UNREACHED) return null;
  let at: Point = { x: from.x, y: from.y };
  let heading = from.heading ?? map.heading;
  const way = [at];
  while (stepsFrom(at) > 0) {
    heading = FEWEST_TURNS.map((quarters) => turned(heading, quarters)).find(
      (side) => isOpen(map, at, side) && stepsFrom(neighbour(at, side)) < stepsFrom(at),
    )!;
    at = neighbour(at, heading);
    way.push(at);
  }
  return way;
}
