// Micromouse mazes as numbers: `.num` text and binary `.maz`. Both list each cell's four walls and count
// rows from the bottom. As in the mms simulator, a maze must be enclosed and neighbours must agree.
import { fileError, quote } from '../../../core/errors.js';
import { cellOf, inside, type Point, type Size, showPoint } from '../../../core/grid.js';
import type { FileContent } from '../../../core/text.js';
import { centreCells, HEADING_NAMES, HEADINGS, isBlocked, type MazeMap, neighbour, setWall } from '../map.js';
import { createSketch, type Line, type Sketch, withoutProse } from './sketch.js';

export const MAZ_SIDE = 16;
const ALL_WALLS = 15;
const NUM_FIELDS = ['x', 'y', 'north wall', 'east wall', 'south wall', 'west wall'];

interface WalledCell {
  /** In the file's own terms, with the origin at the bottom left. */
  readonly at: Point;
  /** Bit n is set where there is a wall toward `HEADINGS[n]`. */
  readonly walls: number;
  readonly line?: number;
}

/** From the top left origin to the bottom left one, or back. */
export const flipped = ({ height }: Size, { x, y }: Point): Point => ({ x, y: height - 1 - y });

/** Where a file marks none, the start is at the bottom left and the goal in the middle. */
export function withContestEnds(sketch: Sketch): MazeMap {
  const open = (points: Point[]): Point[] => points.filter((at) => !isBlocked(sketch, at));
  return {
    ...sketch,
    start: sketch.start ?? open([flipped(sketch, { x: 0, y: 0 })])[0] ?? null,
    goals: sketch.goals.length > 0 ? sketch.goals : open(centreCells(sketch)),
  };
}

function assemble(size: Size, cells: readonly WalledCell[]): MazeMap {
  const sketch = createSketch(size, cells.at(-1)?.line ?? 1);
  const unlisted = ALL_WALLS + 1;
  const wallsAt = new Uint8Array(sketch.cells.length).fill(unlisted);
  for (const { at, walls, line } of cells) {
    const here = flipped(size, at);
    if (wallsAt[cellOf(size, here)] !== unlisted) throw fileError(`The cell ${showPoint(at)} is listed twice.`, line);
    wallsAt[cellOf(size, here)] = walls;
    for (const [side, heading] of HEADINGS.entries()) {
      const wall = (walls & (1 << side)) !== 0;
      const next = neighbour(here, heading);
      const theirs = inside(size, next) ? wallsAt[cellOf(size, next)]! : ALL_WALLS;
      if (theirs !== unlisted && wall !== ((theirs & (1 << (side ^ 2))) !== 0)) {
        const problem = inside(size, next)
          ? `The cells ${showPoint(at)} and ${showPoint(flipped(size, next))} disagree about the wall between them.`
          : `The cell ${showPoint(at)} has no ${HEADING_NAMES[heading]} wall, so the maze is not enclosed.`;
        throw fileError(problem, line);
      }
      setWall(sketch, here, heading, wall);
    }
  }
  const missing = wallsAt.indexOf(unlisted);
  if (missing >= 0) {
    const at = flipped(size, { x: missing % size.width, y: Math.floor(missing / size.width) });
    throw fileError(`The file ends without the cell ${showPoint(at)}.`, cells.at(-1)!.line);
  }
  return withContestEnds(sketch);
}

export const isNumRow = ({ text }: Line): boolean => /^\s*\d+(\s+\d+){5}\s*$/.test(text);

function readNumRow({ text, number }: Line): WalledCell {
  const fields = [...text.matchAll(/\S+/g)];
  if (fields.length !== NUM_FIELDS.length)
    throw fileError(`Expected six numbers, "x y N E S W", and found ${fields.length}.`, number);
  const [x = 0, y = 0, ...sides] = fields.map(({ 0: field, index: offset }, index) => {
    if ((index < 2 ? /^\d+$/ : /^[01]$/).test(field)) return Number(field);
    throw fileError(
      `The ${NUM_FIELDS[index]} is ${quote(field)}, not ${index < 2 ? 'a whole number' : '0 or 1'}.`,
      number,
      offset + 1,
    );
  });
  return { at: { x, y }, walls: sides.reduce((bits, wall, side) => bits | (wall << side), 0), line: number };
}

export function readNum(lines: readonly Line[]): MazeMap {
  const cells = withoutProse(lines).map(readNumRow);
  const extent = (axis: 'x' | 'y'): number => cells.reduce((most, { at }) => Math.max(most, at[axis] + 1), 0);
  return assemble({ width: extent('x'), height: extent('y') }, cells);
}

/** The bytes of a binary maze, also from a string that they were read into; `null` for other content. */
export function mazBytes(content: FileContent): number[] | null {
  if (content.length > MAZ_SIDE ** 3) return null;
  const bytes = typeof content === 'string' ? Array.from(content, (letter) => letter.charCodeAt(0)) : [...content];
  const isWhitespace = bytes.every((byte) => String.fromCharCode(byte).trim() === '');
  return bytes.every((byte) => byte <= ALL_WALLS) && !isWhitespace ? bytes : null;
}

export function readMaz(bytes: readonly number[]): MazeMap {
  if (bytes.length !== MAZ_SIDE ** 2)
    throw fileError(`A binary .maz file has ${MAZ_SIDE ** 2} bytes, and this has ${bytes.length}.`);
  const cells = bytes.map((walls, index) => ({ at: { x: Math.floor(index / MAZ_SIDE), y: index % MAZ_SIDE }, walls }));
  return assemble({ width: MAZ_SIDE, height: MAZ_SIDE }, cells);
}
