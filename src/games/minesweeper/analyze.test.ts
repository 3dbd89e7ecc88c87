import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../core/random.js';
import { analyze, rowsOf } from './analyze.js';
import { drawMines, fieldOf, MINE } from './board.js';
import { bruteForceOdds, gameOn, layoutsOf, refusal, smallPositions } from './fixtures/boards.js';
import positions from './fixtures/positions.json';
import { riskMap, takeCensus } from './solver/census.js';
import { readPosition } from './solver/reader.js';

function largestError(found, expected) {
  const wanted = expected.flat();
  return found.flat().reduce((most, chance, cell) => Math.max(most, Math.abs(chance - wanted[cell])), 0);
}

const certainties = (rows) => rows.flat().map((chance) => (chance === 0 || chance === 1 ? chance : null));

describe('exact odds', () => {
  it.each(positions)('match $name', (position) => {
    const { exact, probability } = analyze(position);
    expect(exact).toBe(true);
    expect(largestError(probability, position.probability)).toBeLessThan(1e-9);
  });

  it('match a brute-force count, whatever the marks say', () => {
    fc.assert(
      fc.property(smallPositions, (position) => {
        const [found, expected] = [analyze(position).probability, bruteForceOdds(position)];
        expect(largestError(found, expected)).toBeLessThan(1e-12);
        expect(certainties(found)).toEqual(certainties(expected));
      }),
      { numRuns: 400 },
    );
  });

  it('keep a vanishing chance apart from 0', () => {
    // Each copy takes one mine between its 1s, or two outside them; one mine to spare lets at most one copy do that.
    const grid = Array.from({ length: 899 }, (_, y) => (y % 3 === 1 ? '.1.1.' : '.....').padEnd(1000, '.'));
    const { exact, probability } = analyze({ mines: 301, grid });
    expect(exact).toBe(true);
    expect(probability[0][0]).toBeGreaterThan(0);
    expect(probability.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(301, 6);
  });

  it('take a whole view, and the mines that a finished one shows', () => {
    const match = gameOn(['*.', '..'], 'reveal 1 1');
    expect(analyze(match.view()).probability[0][0]).toBeCloseTo(1 / 3);
    match.play('resign');
    expect(analyze(match.view()).probability.flat()).toEqual([1, 0, 0, 0]);
  });
});

describe('refusals', () => {
  it.each([
    [{ mines: 2, grid: ['.3', '.1'] }, 'the 3 at (1, 0) cannot be met'],
    [{ mines: 1, grid: ['11', '11'] }, 'cannot be met'],
    [{ mines: 1, grid: ['...', '.2.'] }, 'need at least 2 mines, not 1'],
    [{ mines: 4, grid: ['1..', '...'] }, 'room for at most 3 mines, not 4'],
  ])('name what is impossible in %j', (position, message) => {
    const error = refusal(() => analyze(position));
    expect(error).toMatchObject({ code: 'IMPOSSIBLE_POSITION', message: expect.stringContaining(message) });
  });

  it('come for exactly the positions that no layout fits', () => {
    const row = fc.string({ unit: fc.constantFrom(...'.......11223'), minLength: 4, maxLength: 4 });
    const drawn = fc.record({ mines: fc.nat(5), grid: fc.array(row, { minLength: 1, maxLength: 4 }) });
    fc.assert(
      fc.property(drawn, (position) => {
        if (layoutsOf(position).length > 0) expect(analyze(position).exact).toBe(true);
        else expect(refusal(() => analyze(position)).code).toBe('IMPOSSIBLE_POSITION');
      }),
      { numRuns: 400 },
    );
  });

  it.each([null, { mines: 1 }, { mines: 1, grid: [] }, { mines: 1, grid: ['..', '.'] }, { mines: 1, grid: ['.9'] }])(
    'come for the malformed %j',
    (input) => expect(refusal(() => analyze(input)).code).toBe('INVALID_POSITION'),
  );
});

describe('past the budget', () => {
  it.each(positions.filter(({ name }) => /^hard|^huge/.test(name)))(
    '$name is estimated, and proofs hold',
    (position) => {
      const known = readPosition(position);
      const census = takeCensus(known, { edges: 100 });
      const found = rowsOf(known, riskMap(known, census)).flat();
      const expected = position.probability.flat();
      expect(census.exact).toBe(false);
      expect(found.filter((chance, cell) => (chance === 0 || chance === 1) && chance !== expected[cell])).toEqual([]);
      expect(
        found.reduce((sum, chance, cell) => sum + Math.abs(chance - expected[cell]), 0) / found.length,
      ).toBeLessThan(0.05);
    },
  );

  it('a large scattered position says that it is not exact, and calls no mine safe', () => {
    const size = { width: 70, height: 70 };
    const random = createRandom(1, 'scatter');
    const field = fieldOf(size, drawMines(size, 1400, [], random));
    const faces = Array.from(field, (value) => (value !== MINE && random.float() < 0.35 ? value : '.')).join('');
    const { exact, probability } = analyze({ mines: 1400, grid: faces.match(/.{70}/g) });
    expect(exact).toBe(false);
    expect(probability.flat().filter((chance, cell) => !(field[cell] === MINE ? chance > 0 : chance < 1))).toEqual([]);
  });
});
