// Counts overlaps between berths without trying pairs. What two ships share is a run of cells, and a run
// has one cell more than it has joints between cells. So (shared cells − shared joints) is 1 if they
// overlap and 0 if not: the Euler characteristic. Spread one ship's berths over a field of cells and
// joints, and the overlaps with any other berth can be read off it, in time linear in the berths.
import { type BerthList, type Berths, MOST_BERTHS, PARTS } from './berths.js';

/** A number for each cell and joint. */
export type Field = Float64Array;

export const emptyField = (): Field => new Float64Array(PARTS);

/** A number for each berth of a list, in the list's order. */
export const emptyValues = (): Float64Array => new Float64Array(MOST_BERTHS);

export const ONES = emptyValues().fill(1);

/** Adds a berth's weight to its cells and joints. */
export function spreadOne({ length, cells, joints }: Berths, berth: number, weight: number, field: Field): void {
  let cell = berth * length;
  let joint = cell - berth;
  field[cells[cell]!]! += weight;
  for (let k = 1; k < length; k++) {
    field[cells[++cell]!]! += weight;
    field[joints[joint++]!]! += weight;
  }
}

export function spread({ table, size, berths }: BerthList, weights: Float64Array, field: Field): void {
  for (let i = 0; i < size; i++) spreadOne(table, berths[i]!, weights[i]!, field);
}

/** For each berth, the total weight of the berths spread on the field that overlap it. */
export function overlaps({ table, size, berths }: BerthList, field: Field, into: Float64Array): void {
  const { length, cells, joints } = table;
  for (let i = 0; i < size; i++) {
    let cell = berths[i]! * length;
    let joint = cell - berths[i]!;
    let sum = field[cells[cell]!]!;
    for (let k = 1; k < length; k++) sum += field[cells[++cell]!]! - field[joints[joint++]!]!;
    into[i] = sum;
  }
}
