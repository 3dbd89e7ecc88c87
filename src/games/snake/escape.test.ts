import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findEscape } from './escape.js';
import { botPlays, picture, start } from './fixtures/games.js';
import { after, isWon, type Position, positionOf, safeSteps } from './position.js';

/** By brute force: a snake that lasts as many steps as the board has cells has closed a loop, and can last for ever. */
function survives(position: Position, steps = position.board.cells + 1): boolean {
  if (steps === 0 || isWon(position)) return true;
  return safeSteps(position).some((cell) => survives(after(position, [cell]), steps - 1));
}

it.each([
  ['the tail is in reach', 'open', ['H<<.', '...o']],
  ['the room is too small', 'trapped', ['.H<<<<', '.####^', '#o...^']],
  ['only wasting steps lets the tail go by', 'open', ['..H<#o', '...^##', '###^<<', '####>^']],
  ['the last apple wins', 'open', ['oH<<']],
])('where %s, the verdict is %s', (_, verdict, rows) => {
  expect(findEscape(positionOf(picture(...rows))).verdict).toBe(verdict);
});

it('does not claim a trap when it runs out of budget', () => {
  const position = positionOf(picture('..H<#o', '...^##', '###^<<', '####>^'));
  expect(findEscape(position, 1).verdict).toBe('unknown');
});

it('agrees with brute force, and its ways out can be walked', () => {
  const verdicts = new Set<string>();
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 16 }),
      fc.array(fc.nat(2), { maxLength: 6 }),
      (seed, score, turns) => {
        const match = botPlays(
          start({ width: 5, height: 4, length: 1 }, seed),
          'astar-forward',
          (view) => view.score === score,
        );
        let position = positionOf(match.view());
        for (const turn of turns) {
          const steps = safeSteps(position);
          if (steps.length > 0) position = after(position, [steps[turn % steps.length]!]);
        }
        const found = findEscape(position);
        verdicts.add(found.verdict);
        expect(found.verdict).toBe(survives(position) ? 'open' : 'trapped');
        if (found.verdict !== 'open') return;
        for (const cell of found.path) {
          expect(safeSteps(position)).toContain(cell);
          position = after(position, [cell]);
        }
        expect(survives(position)).toBe(true);
      },
    ),
    { numRuns: 1000 },
  );
  expect([...verdicts].sort()).toEqual(['open', 'trapped']);
});
