// Breadth-first search and A* as they are taught, noting the order in which they visit cells, to be watched.
import { cellOf, type Point, pointOf } from '../../../core/grid.js';
import { emptyMap, type PlayableMap } from '../map.js';
import { flood } from './flood.js';
import { Frontier } from './frontier.js';
import { gridOf, SIDES } from './grid.js';

export type SearchName = 'bfs' | 'astar';

export interface Exploration {
  /** Numbered cells, in the order of their visits. */
  readonly visited: Int32Array;
  /** A shortest way from the start to an exit; `null` where there is none. */
  readonly way: Point[] | null;
}

interface Queue {
  push(cell: number, estimate: number): void;
  /** −1 when it is empty. */
  pop(): number;
}

function firstInFirstOut(size: number): Queue {
  const cells = new Int32Array(size);
  let [head, end] = [0, 0];
  return {
    push(cell) {
      cells[end++] = cell;
    },
    pop: () => (head < end ? cells[head++]! : -1),
  };
}

/** The two searches differ only in their queue: A* takes first the cell whose way looks shortest. */
export function explore(map: PlayableMap, search: SearchName): Exploration {
  const { exits, strides } = gridOf(map);
  const withoutWalls = flood({ ...emptyMap(map), goals: map.goals });
  const start = cellOf(map, map.start);
  const frontier = new Frontier();
  frontier.reset(withoutWalls[start]!);
  const queue: Queue = search === 'bfs' ? firstInFirstOut(exits.length) : frontier;
  const steps = new Int32Array(exits.length).fill(exits.length);
  const parents = new Int32Array(exits.length);
  const done = new Uint8Array(exits.length);
  const visited = new Int32Array(exits.length);
  let count = 0;
  let cell = start;
  steps[start] = 0;
  for (; cell >= 0; cell = queue.pop()) {
    if (done[cell]) continue;
    done[cell] = 1;
    visited[count++] = cell;
    if (withoutWalls[cell] === 0) break;
    for (let side = 0; side < SIDES; side++) {
      const next = cell + strides[side]!;
      if (!(exits[cell]! & (1 << side)) || steps[next]! <= steps[cell]! + 1) continue;
      steps[next] = steps[cell]! + 1;
      parents[next] = cell;
      queue.push(next, steps[next]! + withoutWalls[next]!);
    }
  }
  const back: Point[] = [];
  for (let left = steps[cell] ?? -1; left >= 0; left--, cell = parents[cell]!) back.push(pointOf(map, cell));
  return { visited: visited.slice(0, count), way: back.length > 0 ? back.reverse() : null };
}
