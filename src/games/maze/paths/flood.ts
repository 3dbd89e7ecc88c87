// Breadth-first search over a whole map: what needs the way to the nearest of several goals uses this.
import { cellOf, type Point } from '../../../core/grid.js';
import { type Heading, isOpen, type MazeMap, neighbour, turned } from '../map.js';
import { gridOf, SIDES } from './grid.js';

export const UNREACHED = -1;

/** Each cell's number of steps to the nearest goal, or `UNREACHED`. */
export function flood(map: MazeMap): Int32Array {
  const { exits, strides } = gridOf(map);
  const steps = new Int32Array(exits.length).fill(UNREACHED);
  const queue = new Int32Array(exits.length + map.goals.length);
  let end = 0;
  for (const goal of map.goals) {
    steps[cellOf(map, goal)] = 0;
    queue[end++] = cellOf(map, goal);
  }
  for (let head = 0; head < end; head++) {
    const cell = queue[head]!;
    for (let side = 0; side < SIDES; side++) {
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
