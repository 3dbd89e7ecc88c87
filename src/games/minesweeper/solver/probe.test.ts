import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bruteForceOdds, layoutsOf, smallPositions } from '../fixtures/boards.js';
import { eachBox, interiorOf, takeCensus } from './census.js';
import { MINED, UNKNOWN } from './knowledge.js';
import { eachLayout } from './layouts.js';
import { probe } from './probe.js';
import { readPosition } from './reader.js';
import { weigh } from './weigh.js';

const withFace = (grid, { x, y }, face) => grid.with(y, [...grid[y]].with(x, face).join(''));

it('gives, two reveals deep, the odds that a brute-force count gives after each number', () => {
  function check(known, layouts, position, [pick, ...picks], opened) {
    const cells = known.all(UNKNOWN).filter((cell) => !opened.includes(cell));
    if (pick === undefined || cells.length === 0) return;
    const cell = cells[pick % cells.length];
    const around = known.beside(cell, UNKNOWN).filter((other) => !opened.includes(other));
    for (const [count, outcome] of probe(layouts, [cell], around)
      .slice(0, around.length + 1)
      .entries()) {
      const number = count + known.beside(cell, MINED).length;
      const after = { ...position, grid: withFace(position.grid, known.pointAt(cell), number) };
      const odds = outcome && weigh(outcome);
      expect(odds ? Math.round(Math.exp(odds.logCount)) : 0).toBe(layoutsOf(after).length);
      if (!odds) continue;
      const expected = bruteForceOdds(after);
      eachBox(odds, (box, risk) => {
        for (const { x, y } of box.map((member) => known.pointAt(member))) expect(risk).toBeCloseTo(expected[y][x], 10);
      });
      check(known, odds, after, picks, [...opened, cell]);
    }
  }
  fc.assert(
    fc.property(smallPositions, fc.nat(), fc.nat(), (position, first, second) => {
      const known = readPosition(position);
      check(known, takeCensus(known), position, [first, second], []);
    }),
  );
});

it('lists every layout once', () => {
  fc.assert(
    fc.property(smallPositions, (position) => {
      const known = readPosition(position);
      const census = takeCensus(known);
      const found = [];
      eachLayout(census, interiorOf(known), (mines) => found.push([...mines, ...known.all(MINED)].sort().join()));
      const expected = layoutsOf(position).map((layout) =>
        layout
          .map(({ x, y }) => known.cellAt(x, y))
          .sort()
          .join(),
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});
