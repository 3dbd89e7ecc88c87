import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { publicData } from '../../../../test/needs.js';
import { cellOf, type Point, pointOf } from '../../../core/grid.js';
import { anyMap, refusal, scattered, thrown } from '../fixtures/maps.js';
import { createPathfinder, parseMaze } from '../index.js';
import { HEADINGS, isBlocked, isOpen, type MazeMap, neighbour, turned } from '../map.js';
import { buildIndex } from './corner-index.js';
import { explore } from './explore.js';
import { shortestWay } from './flood.js';
import { gridOf } from './grid.js';

vi.mock('./corner-index.js', { spy: true });

/** The steps from a cell, by the rules of the map alone. */
function stepsFrom(map: MazeMap, at: Point, diagonal: boolean) {
  const via = (first, second) => isOpen(map, at, first) && isOpen(map, neighbour(at, first), second);
  const straight = HEADINGS.filter((side) => isOpen(map, at, side)).map((side) => neighbour(at, side));
  const slanted = HEADINGS.filter((side) => diagonal && via(side, turned(side, 1)) && via(turned(side, 1), side));
  return [...straight, ...slanted.map((side) => neighbour(neighbour(at, side), turned(side, 1)))];
}

const between = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Bellman and Ford's relaxation: slow, and too plain to be wrong. */
function trueDistances(map: MazeMap, from: Point, diagonal: boolean) {
  const lengths = Array(map.cells.length).fill(Infinity);
  const queue = isBlocked(map, from) ? [] : [from];
  if (queue.length > 0) lengths[cellOf(map, from)] = 0;
  for (const at of queue) {
    for (const next of stepsFrom(map, at, diagonal)) {
      const length = lengths[cellOf(map, at)] + between(at, next);
      if (length > lengths[cellOf(map, next)] - 1e-9) continue;
      lengths[cellOf(map, next)] = length;
      queue.push(next);
    }
  }
  return lengths;
}

/** `NaN` for a path with a step that cannot be taken. */
function lengthOf(map: MazeMap, path: Point[], diagonal: boolean) {
  return path.slice(1).reduce((sum, at, index) => {
    const legal = stepsFrom(map, path[index], diagonal).some((next) => between(next, at) === 0);
    return sum + (legal ? between(path[index], at) : Number.NaN);
  }, 0);
}

describe.each([false, true])('with diagonal %s', (diagonal) => {
  it.each(['fresh', 'prepared'])('a %s pathfinder is exact from one cell to all', (kind) => {
    fc.assert(
      fc.property(anyMap(16), (map) => {
        const prepared = createPathfinder(map, { diagonal });
        prepared.prepare();
        for (const [cell, length] of trueDistances(map, map.start, diagonal).entries()) {
          const finder = kind === 'fresh' ? createPathfinder(map, { diagonal }) : prepared;
          const to = pointOf(map, cell);
          const [distance, path] = [finder.distance(map.start, to), finder.path(map.start, to)];
          if (distance === null || path === null) {
            if (distance !== path || length !== Infinity) return false;
            continue;
          }
          const errors = [
            distance - length,
            lengthOf(map, path, diagonal) - length,
            between(path[0], map.start),
            between(path.at(-1), to),
          ];
          if (!errors.every((error) => Math.abs(error) < 1e-9)) return false;
        }
        return true;
      }),
      { numRuns: 120 },
    );
  });

  it('stays exact through thousands of searches where an index would not pay', () => {
    const map = scattered(1, 12, 12, 0.2, 0);
    const lengths = trueDistances(map, map.start, diagonal);
    vi.mocked(buildIndex).mockReturnValueOnce(null);
    const finder = createPathfinder(map, { diagonal });
    const wrong = Array.from({ length: 9000 }, (_, query) => query % lengths.length).filter(
      (cell) => (finder.distance(map.start, pointOf(map, cell)) ?? Infinity).toFixed(6) !== lengths[cell].toFixed(6),
    );
    expect(wrong).toEqual([]);
  });
});

describe('a pathfinder', () => {
  const map = parseMaze('S.#E\n....\n.##.');

  it('cuts no corner', () => {
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 1, y: 1 },
    ];
    const distances = ['..\n..', '.#\n..', '.#\n#.'].map((text) =>
      createPathfinder(parseMaze(text), { diagonal: true }).distance(from, to),
    );
    expect(distances).toEqual([Math.SQRT2, 2, null]);
  });

  it('builds its index for many queries, once, and not for one', () => {
    vi.mocked(buildIndex).mockClear();
    const finder = createPathfinder(map);
    finder.path(map.start, map.goals[0]);
    expect(buildIndex).not.toHaveBeenCalled();
    for (let query = 0; query < 50; query++) finder.distance(map.start, map.goals[0]);
    finder.prepare();
    expect(buildIndex).toHaveBeenCalledOnce();
  });

  it('gives up its index on wide, cluttered ground', () => {
    expect(buildIndex(gridOf(scattered(1, 300, 300, 0.1, 0)))).toBeNull();
  });

  it.each([{ x: 4, y: 0 }, { x: -1, y: 0 }, { x: 0.5, y: 0 }, [0, 0], null])('refuses the point %j', (point) => {
    expect(thrown(() => createPathfinder(map).distance(map.start, point as never))).toMatchObject(
      refusal('INVALID_POINT', '4×3'),
    );
  });

  it('refuses what is no map, and an unknown option', () => {
    expect(thrown(() => createPathfinder('S.E' as never))).toMatchObject(refusal('INVALID_MAZE'));
    expect(thrown(() => createPathfinder(map, { diagonals: true } as never))).toMatchObject(
      refusal('INVALID_OPTIONS', 'diagonals'),
    );
  });
});

it('the searches to watch find a shortest way, and A* visits no more cells than breadth-first search', () => {
  fc.assert(
    fc.property(anyMap(), (map) => {
      const [wide, guided] = [explore(map, 'bfs'), explore(map, 'astar')];
      const shortest = shortestWay(map, map.start);
      for (const { way } of [wide, guided])
        expect(way && lengthOf(map, way, false)).toBe(shortest && shortest.length - 1);
      expect(guided.visited.length).toBeLessThanOrEqual(wide.visited.length);
      expect(new Set(guided.visited).size).toBe(guided.visited.length);
    }),
  );
});

describe.runIf(publicData)('on the Moving AI maps', () => {
  it.each([false, true])('every distance is the expected one, with diagonal %s', (diagonal) => {
    const read = (name: string) => readFileSync(`${publicData}maze/movingai/${name}`);
    for (const [file, { width, height, queries }] of Object.entries(JSON.parse(read('expected.json').toString()))) {
      const map = parseMaze(read(file));
      const finder = createPathfinder(map, { diagonal });
      expect(map).toMatchObject({ width, height, start: null, goals: [] });
      for (const { start, goal, octile, steps } of queries) {
        const distance = finder.distance({ x: start[0], y: start[1] }, { x: goal[0], y: goal[1] });
        expect(Math.abs(distance - (diagonal ? octile : steps)), `${file} from ${start}`).toBeLessThan(1e-3);
      }
    }
  });
});
