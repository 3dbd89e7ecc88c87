// The way people play well. It searches on a chequerboard, which every ship of two cells or more must
// touch. After a hit it fires beside the hits that belong to no sunk ship, along a line where they form one.
// Ships may touch, so a line that ends unsunk at both ends is several ships, and its sides are tried next.
import { cellOf, type Point, pointOf } from '../../../core/grid.js';
import type { Random } from '../../../core/random.js';
import { openWounds } from '../odds/covers.js';
import { openCells, type Position } from '../odds/position.js';
import { onSea, SEA } from '../sea.js';
import { pickBest } from './pick.js';

const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** How many cells in a row, from the one beside `cell`, pass the test. */
function run(cell: number, step: Point, passes: (cell: number) => boolean): number {
  const { x, y } = pointOf(SEA, cell);
  for (let count = 0; ; count++) {
    const next = { x: x + (count + 1) * step.x, y: y + (count + 1) * step.y };
    if (!onSea(next) || !passes(cellOf(SEA, next))) return count;
  }
}

function isDark(cell: number): boolean {
  const { x, y } = pointOf(SEA, cell);
  return (x + y) % 2 === 0;
}

export function huntShot(position: Position, random: Random): number {
  const wounds = openWounds(position);
  const line = (cell: number): number => Math.max(...STEPS.map((step) => run(cell, step, (next) => wounds.has(next))));
  const chequer = (cell: number): number => (isDark(cell) ? 1 : 0);
  return pickBest(openCells(position), wounds.size > 0 ? line : chequer, random);
}
