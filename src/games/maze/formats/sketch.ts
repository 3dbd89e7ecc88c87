// What every reader shares: numbered lines, and a map that is filled in mark by mark.
import { fileError } from '../../../core/errors.js';
import { cellOf, type Point, type Size } from '../../../core/grid.js';
import { BLOCKED, emptyMap, MAX_SIDE, type MazeMap } from '../map.js';

export interface Line {
  readonly text: string;
  /** Its place in the file, from 1. */
  readonly number: number;
}

export type Mark = 'open' | 'blocked' | 'start' | 'goal';

/** A map that a reader is still filling in. */
export interface Sketch extends MazeMap {
  start: Point | null;
  goals: Point[];
}

export const isBlank = (line: Line): boolean => line.text.trim() === '';

/** An empty sketch, or a refusal at `line` if no maze can have that size. */
export function createSketch({ width, height }: Size, line: number): Sketch {
  if (width < 1 || height < 1) throw fileError('The maze has no cells.', line);
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw fileError(`The maze is ${width}×${height}, and the limit is ${MAX_SIDE}×${MAX_SIDE}.`, line);
  }
  return { ...emptyMap({ width, height }), goals: [] };
}

/** Marks a cell. `line` and `column` are where the file says so. */
export function mark(sketch: Sketch, at: Point, what: Mark, line: number, column: number): void {
  if (what === 'blocked') sketch.cells[cellOf(sketch, at)]! |= BLOCKED;
  if (what === 'goal') sketch.goals.push(at);
  if (what !== 'start') return;
  if (sketch.start) throw fileError('This is a second start; a maze has only one.', line, column);
  sketch.start = at;
}
