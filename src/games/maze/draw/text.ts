// A maze in plain characters, which `parseMaze` reads back.
import { cellOf, type Point } from '../../../core/grid.js';
import { hasThinWalls, hasWall, isBlocked, type MazeMap } from '../map.js';

/** One character to stand in a cell, or `undefined` to leave the cell as it is. */
export type CellMarks = (at: Point) => string | undefined;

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
