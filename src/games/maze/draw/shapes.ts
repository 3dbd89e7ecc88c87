// A maze as SVG path data, in which a cell is one unit square. Runs are merged, to keep big maps small.
import type { Point } from '../../../core/grid.js';
import { BLOCKED, EAST_WALL, type MazeMap, SOUTH_WALL } from '../map.js';

/** The path data for each run of cells that have `bit`, along the rows or down the columns. */
function runs(
  map: MazeMap,
  bit: number,
  along: 'rows' | 'columns',
  draw: (line: number, from: number, length: number) => string,
): string {
  const { width, height, cells } = map;
  const [lines, length, across, step] = along === 'rows' ? [height, width, width, 1] : [width, height, 1, width];
  const parts: string[] = [];
  for (let line = 0; line < lines; line++) {
    for (let from = 0; from < length; from++) {
      let end = from;
      while (end < length && cells[line * across + end * step]! & bit) end++;
      if (end > from) parts.push(draw(line, from, end - from));
      from = end;
    }
  }
  return parts.join('');
}

/** The blocked cells, to be filled. */
export const rockPath = (map: MazeMap): string =>
  runs(map, BLOCKED, 'rows', (y, x, length) => `M${x} ${y}h${length}v1h${-length}z`);

/** The walls between cells, to be stroked. */
export const wallPath = (map: MazeMap): string =>
  runs(map, SOUTH_WALL, 'rows', (y, x, length) => `M${x} ${y + 1}h${length}`) +
  runs(map, EAST_WALL, 'columns', (x, y, length) => `M${x + 1} ${y}v${length}`);

/** A line through the middles of cells, with a point only where it bends. */
export function linePath(way: readonly Point[]): string {
  const bends = way.filter((at, index) => {
    const [before, after] = [way[index - 1], way[index + 1]];
    return !before || !after || at.x - before.x !== after.x - at.x || at.y - before.y !== after.y - at.y;
  });
  return bends.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x + 0.5} ${y + 0.5}`).join('');
}

/** A flag on its pole, inside the cell at the origin. */
export const FLAG_PATH = 'M.3 .16h.07l.43 .2l-.43 .2v.29h-.07z';
