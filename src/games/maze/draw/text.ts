// A maze in plain characters, which `parseMaze` reads back.
import { cellOf, type Point, pointOf, toRows } from '../../../core/grid.js';
import { BLOCKED, hasThinWalls, hasWall, isBlocked, type MazeMap } from '../map.js';

/** One character to stand in a cell, or `undefined` to leave the cell as it is. */
type CellMarks = (at: Point) => string | undefined;

/** Rows of whatever `of` makes of each cell. */
export function eachCell<V>(map: MazeMap, of: (at: Point) => V): V[][] {
  return Array.from({ length: map.height }, (_, y) => Array.from({ length: map.width }, (_, x) => of({ x, y })));
}

/** What to write in the start and in the exits. */
export function endMarks(map: MazeMap, start: string, exit: string): CellMarks {
  const marks = new Map(map.goals.map((goal) => [cellOf(map, goal), exit]));
  if (map.start) marks.set(cellOf(map, map.start), start);
  return (at) => marks.get(cellOf(map, at));
}

/** A character a cell; thin walls are left out. */
export function drawBlocks(map: MazeMap, marks: CellMarks): string[] {
  return eachCell(map, (at) => marks(at) ?? (isBlocked(map, at) ? '#' : '.')).map((row) => row.join(''));
}

/** Posts and walls, as micromouse mazes are drawn. */
export function drawWalls(map: MazeMap, marks: CellMarks): string[] {
  const rows = eachCell(map, (at) => ({
    middle: `${isBlocked(map, at) ? '###' : ` ${marks(at) ?? ' '} `}${hasWall(map, at, 'E') ? '|' : ' '}`,
    below: hasWall(map, at, 'S') ? '---+' : '   +',
  }));
  return [
    `+${'---+'.repeat(map.width)}`,
    ...rows.flatMap((row) => [
      `|${row.map(({ middle }) => middle).join('')}`,
      `+${row.map(({ below }) => below).join('')}`,
    ]),
  ];
}

/** The maze's lines, drawn in whichever way shows all of its walls, with `S` and `E` where `marks` has nothing. */
export function drawMaze(map: MazeMap, marks?: CellMarks): string[] {
  const ends = endMarks(map, 'S', 'E');
  return (hasThinWalls(map) ? drawWalls : drawBlocks)(map, (at) => marks?.(at) ?? ends(at));
}

/** A maze that is too wide, scaled down to `columns`: a character stands for a box twice as high as it is wide. */
export function drawOverview(map: MazeMap, way: readonly Point[], columns: number): string[] {
  const across = Math.ceil(map.width / columns);
  const down = across === 1 ? 1 : 2 * across;
  const size = { width: Math.ceil(map.width / across), height: Math.ceil(map.height / down) };
  const boxOf = ({ x, y }: Point): number => cellOf(size, { x: Math.floor(x / across), y: Math.floor(y / down) });
  const rock = new Int32Array(size.width * size.height);
  map.cells.forEach((bits, cell) => {
    if (bits & BLOCKED) rock[boxOf(pointOf(map, cell))]!++;
  });
  const boxes: string[] = Array.from(rock, (count) => (2 * count > across * down ? '#' : '.'));
  for (const at of way) boxes[boxOf(at)] = '*';
  for (const goal of map.goals) boxes[boxOf(goal)] = 'E';
  if (map.start) boxes[boxOf(map.start)] = 'S';
  return toRows(size, boxes).map((row) => row.join(''));
}
