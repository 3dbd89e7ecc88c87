// A micromouse maze as it is drawn: posts `o` or `+`, walls `---` and `|`. A cell may hold `S` (start),
// `G` or `E` (goal) or `#` (blocked). Cells are three characters wide, or as wide as the top line makes them.
import { fileError } from '../../../core/errors.js';
import type { Point } from '../../../core/grid.js';
import { type Heading, type MazeMap, setWall } from '../map.js';
import { withContestEnds } from './micromouse.js';
import { characterAt, createSketch, indentOf, isBlank, type Line, type Mark, mark, type Sketch } from './sketch.js';

const MARKS: Readonly<Record<string, Mark>> = { S: 'start', G: 'goal', E: 'goal', '#': 'blocked' };

export const isPostRow = ({ text }: Line): boolean =>
  /^\s*[o+](-{1,5}| {3})[o+](-|\s|$)/i.test(text) && text.includes('-');

interface Drawing {
  readonly sketch: Sketch;
  readonly rows: readonly Line[];
  /** Characters before the first post, and from one post to the next. */
  readonly indent: number;
  readonly pitch: number;
}

function readInterior({ sketch, rows, indent, pitch }: Drawing, at: Point): void {
  const { text, number } = rows[2 * at.y + 1]!;
  const from = indent + at.x * pitch + 1;
  let marked: Mark | undefined;
  for (let index = from; index < from + pitch - 1; index++) {
    const letter = text[index]?.trim().toUpperCase();
    if (!letter) continue;
    const what = MARKS[letter];
    if (!what)
      throw fileError(
        `${characterAt(text, index)} is not one of S (start), G (goal) and # (blocked).`,
        number,
        index + 1,
      );
    if (marked && marked !== what) throw fileError('This cell has two different marks.', number, index + 1);
    if (!marked) mark(sketch, at, what, number, index + 1);
    marked = what;
  }
}

function readWalls({ sketch, rows, indent, pitch }: Drawing, at: Point): void {
  const west = indent + at.x * pitch;
  const middle = west + (pitch >> 1);
  const sides: [Heading, number, number, boolean][] = [
    ['N', 2 * at.y, middle, at.y === 0],
    ['W', 2 * at.y + 1, west, at.x === 0],
    ['E', 2 * at.y + 1, west + pitch, at.x === sketch.width - 1],
    ['S', 2 * at.y + 2, middle, at.y === sketch.height - 1],
  ];
  for (const [side, row, index, outer] of sides) {
    const { text, number } = rows[row]!;
    const wall = Boolean(text[index]?.trim());
    if (outer && !wall)
      throw fileError(
        'The outer wall has a gap here. Close it, and mark the start S and the goal G.',
        number,
        index + 1,
      );
    if (wall) setWall(sketch, at, side, true);
  }
}

export function readDrawing(lines: readonly Line[]): MazeMap {
  const last = lines.findLastIndex((line) => isPostRow(line) || /^\s*\|/.test(line.text));
  const rows = lines.slice(lines.findIndex(isPostRow), last + 1).filter((line) => !isBlank(line));
  const top = rows[0]!;
  const indent = indentOf(top.text);
  const length = top.text.trim().length;
  const pitch = top.text.slice(indent + 1).search(/[o+]/i) + 1;
  if ((length - 1) % pitch !== 0)
    throw fileError(
      `The top line does not end on a post; they stand every ${pitch} characters.`,
      top.number,
      indent + length,
    );
  if (rows.length % 2 === 0)
    throw fileError(
      'The drawing is cut short: lines of posts and lines of cells must alternate, ending on posts.',
      rows.at(-1)!.number,
    );
  const long = rows.find(({ text }) => text.trimEnd().length > indent + length);
  if (long) throw fileError('This line is longer than the top one.', long.number, indent + length + 1);
  const sketch = createSketch({ width: (length - 1) / pitch, height: (rows.length - 1) / 2 }, top.number);
  const drawing = { sketch, rows, indent, pitch };
  for (let y = 0; y < sketch.height; y++) {
    for (let x = 0; x < sketch.width; x++) {
      readInterior(drawing, { x, y });
      readWalls(drawing, { x, y });
    }
  }
  return withContestEnds(sketch);
}
