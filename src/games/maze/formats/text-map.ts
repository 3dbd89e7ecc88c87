// Our own text map: `#` wall, `.` open, `S` start, `E` exit.
import { fileError } from '../../../core/errors.js';
import { plural } from '../../../core/text.js';
import type { MazeMap } from '../map.js';
import { characterAt, createSketch, indentOf, isProse, type Line, type Mark, mark, withoutProse } from './sketch.js';

const MARKS: Readonly<Record<string, Mark>> = { '#': 'blocked', S: 'start', E: 'goal' };

export const isTextRow = ({ text }: Line): boolean =>
  /^\s*[#.SE]+\s*$/i.test(text) || (/[#.][#.SE]|[SE][#.]/.test(text) && !isProse(text));

export function readTextMap(lines: readonly Line[]): MazeMap {
  const rows = withoutProse(lines);
  const first = rows[0];
  if (!first)
    throw fileError('There is no maze here. A text map has rows of # (wall), . (open), S (start) and E (exit).', 1);
  const width = first.text.trim().length;
  const sketch = createSketch({ width, height: rows.length }, first.number);
  for (const [y, { text, number }] of rows.entries()) {
    const row = text.trim();
    const firstColumn = indentOf(text) + 1;
    const stray = row.search(/[^#.SE]/i);
    if (stray >= 0) {
      const problem = `${characterAt(row, stray)} is not one of # (wall), . (open), S (start) and E (exit).`;
      throw fileError(problem, number, firstColumn + stray);
    }
    if (row.length !== width) {
      const problem = `This row has ${plural(row.length, 'cell')}, but the first has ${width}.`;
      throw fileError(problem, number, firstColumn + Math.min(row.length, width));
    }
    const upper = row.toUpperCase();
    for (let x = 0; x < width; x++) {
      if (upper[x] !== '.') mark(sketch, { x, y }, MARKS[upper[x]!]!, number, firstColumn + x);
    }
  }
  return sketch;
}
