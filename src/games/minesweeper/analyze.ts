import * as z from 'zod';
import { parse, QuadrilleError, quote } from '../../core/errors.js';
import { showPoint } from '../../core/grid.js';
import { wholeNumber } from '../../core/schemas.js';
import { MAX_SIDE } from './schemas.js';
import { riskMap, takeCensus } from './solver/census.js';
import type { Knowledge } from './solver/knowledge.js';
import { type Position, readPosition } from './solver/reader.js';

/** The odds of a position. */
export interface Analysis {
  /** False where the position was too hard to count. Chances are then estimates, but 0 and 1 are still proofs. */
  readonly exact: boolean;
  /** The chance of a mine in each cell, row by row; 0 on open cells. */
  readonly probability: number[][];
}

const positionSchema = z.object({
  mines: wholeNumber(0, MAX_SIDE * MAX_SIDE),
  grid: z
    .array(z.string().min(1, 'a row cannot be empty').max(MAX_SIDE, `a row has at most ${MAX_SIDE} cells`))
    .min(1, 'there must be at least one row')
    .max(MAX_SIDE, `there can be at most ${MAX_SIDE} rows`),
});

export function parsePosition(input: unknown): Position {
  const position = parse(positionSchema, input, 'INVALID_POSITION', 'position');
  const width = position.grid[0]!.length;
  const refuse = (problem: string): Error => new QuadrilleError('INVALID_POSITION', `Invalid position: ${problem}.`);
  for (const [y, row] of position.grid.entries()) {
    if (row.length !== width) throw refuse(`row ${y} is ${row.length} wide, but row 0 is ${width} wide`);
    const x = row.search(/[^0-8.F?*]/);
    if (x >= 0) throw refuse(`${showPoint({ x, y })} holds ${quote(row[x])}, which is none of 0-8 . F ? *`);
  }
  return position;
}

/** Values by the solver's numbering, as rows of the board. */
export function rowsOf(known: Knowledge, values: Float64Array): number[][] {
  return Array.from({ length: known.height }, (_, y) => [
    ...values.subarray(known.cellAt(0, y), known.cellAt(known.width, y)),
  ]);
}

/**
 * The exact chance of a mine in every cell of a position or a view, the total mine count included. Flags and
 * question marks count as covered. A position that no layout fits is refused with `IMPOSSIBLE_POSITION`.
 */
export function analyze(position: Position): Analysis {
  const known = readPosition(parsePosition(position));
  const census = takeCensus(known);
  return { exact: census.exact, probability: rowsOf(known, riskMap(known, census)) };
}
