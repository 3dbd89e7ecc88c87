import type { Point } from '../../../core/grid.js';
import type { MazeMap } from '../map.js';
import { FLAG_PATH, linePath, rockPath, wallPath } from './shapes.js';

const COLOURS = { paper: '#fffefa', rock: '#aebfdc', wall: '#1c2a48', way: '#6d45c9', flag: '#c53228' };
const PICTURE_PIXELS = 800;
const LARGEST_CELL_PIXELS = 40;
const MARGIN = 0.25;

/** A picture of the maze and of a way through it, as an SVG file. */
export function mazeSvg(map: MazeMap, way: readonly Point[] = []): string {
  const { width, height, start, goals } = map;
  const scale = Math.min(LARGEST_CELL_PIXELS, Math.ceil(PICTURE_PIXELS / Math.max(width, height)));
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  // On a large map the marks grow beyond their cells, so that they can still be seen.
  const zoom = Math.max(1, 16 / scale);
  const line = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  const flag = ({ x, y }: Point): string =>
    `<path transform="translate(${x + 0.5} ${y + 0.5}) scale(${zoom}) translate(-.5 -.5)" d="${FLAG_PATH}" fill="${COLOURS.flag}"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across * scale}" height="${down * scale}" viewBox="${-MARGIN} ${-MARGIN} ${across} ${down}" role="img">`,
    `<title>A maze of ${width} by ${height} cells${way.length > 0 ? ', with a shortest way' : ''}</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${across}" height="${down}" fill="${COLOURS.paper}"/>`,
    `<path d="${rockPath(map)}" fill="${COLOURS.rock}" shape-rendering="crispEdges"/>`,
    `<path d="M0 0h${width}v${height}h${-width}z${wallPath(map)}" stroke="${COLOURS.wall}" stroke-width=".12" ${line}/>`,
    ...(way.length > 0
      ? [`<path d="${linePath(way)}" stroke="${COLOURS.way}" stroke-width="${0.16 * zoom}" ${line}/>`]
      : []),
    ...(start
      ? [`<circle cx="${start.x + 0.5}" cy="${start.y + 0.5}" r="${0.28 * zoom}" fill="${COLOURS.way}"/>`]
      : []),
    ...goals.map(flag),
    '</svg>\n',
  ].join('\n');
}
