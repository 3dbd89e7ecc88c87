import { fileError } from '../../../core/errors.js';
import type { Point, Size } from '../../../core/grid.js';
import { MAX_SIDE } from '../schemas.js';

/** Where a board's mines lie. `width`, `height` and `layout` are the options that play it. */
export interface Board extends Size {
  readonly layout: readonly Point[];
}

/** A line of text that is not blank, without the spaces around it. */
export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

export function linesOf(text: string): Line[] {
  return text
    .split('\n')
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== '');
}

export function checkSize({ width, height }: Size, mines: number, line?: number): void {
  if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
    throw fileError(`A board has 1 to ${MAX_SIDE} columns and rows, not ${width}×${height}.`, line);
  }
  if (mines >= width * height)
    throw fileError(`${mines} mines leave no safe cell on a ${width}×${height} board.`, line);
}

/** The first `height` lines as rows of `width` characters; `after` is the line that announced them. */
export function rowsIn(lines: readonly Line[], { width, height }: Size, after: Line): string[] {
  const rows = lines.slice(0, height).map(({ text, number }) => {
    const row = text.length === width ? text : text.replace(/\s/g, '');
    if (row.length !== width)
      throw fileError(`This row is ${row.length} wide, but the board is ${width} wide.`, number);
    return row;
  });
  if (rows.length === height) return rows;
  throw fileError(`The board ends after ${rows.length} of its ${height} rows.`, (lines.at(-1) ?? after).number);
}

/** The points of the `*`s in rows of text. */
export function starsIn(rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) => Array.from(row.matchAll(/\*/g), ({ index }) => ({ x: index, y })));
}
