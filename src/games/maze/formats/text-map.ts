// Our own text map: `#` wall, `.` open, `S` start, `E` exit.
import { fileError, quote } from '../../../core/errors.js';
import type { MazeMap } from '../map.js';
import { createSketch, isBlank, type Line, type Mark, mark } from './sketch.js';

const MARKS = new Map<string, Mark>([
  ['#', 'blocked'],
  ['.', 'open'],
  ['S', 'start'],
  ['s', 'start'],
  ['E', 'goal'],
  ['e', 'goal'],
]);

export function readTextMap(lines: readonly Line[]): MazeMap {
  const rows = lines.filter((line) => !isBlank(line));
  const width = rows[0]?.text.trim().length ?? 0;
  const sketch = createSketch({ width, height: rows.length }, 1);
  for (const [y, { text, number }] of rows.entries()) {
    for (let x = 0; x < width; x++) {
      const what = MARKS.get(text.trim()[x] ?? '.');
      if (!what) throw fileError(`${quote(text.trim()[x])} is not one of # . S E.`, number, x + 1);
      mark(sketch, { x, y }, what, number, x + 1);
    }
  }
  return sketch;
}
