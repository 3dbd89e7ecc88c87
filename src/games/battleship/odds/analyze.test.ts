import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../core/random.js';
import { duel, layoutOf, refusal, shotsAt, shotsOf, soloBy } from '../fixtures/games.js';
import { FLEET_NAMES, FLEETS, randomLayout } from '../fleets.js';
import { ALL_CELLS, cellAt, cellName } from '../sea.js';
import { launch } from '../waters.js';
import { analyze } from './analyze.js';
import { estimateOdds } from './estimate.js';
import { exactOdds } from './exact.js';
import { cellChances } from './odds.js';
import { positionOf } from './position.js';
import { wrecks } from './wrecks.js';

const POSITIONS = JSON.parse(readFileSync(new URL('fixtures/positions.json', import.meta.url), 'utf8'));

const widestGap = (a, b) => Math.max(...a.map((value, cell) => Math.abs(value - b[cell])));

/** Tries every layout that avoids the misses, and keeps those that answer each shot as it was answered. */
function bruteForce(fleet, shots) {
  const missed = new Set(shots.filter(({ result }) => result === 'miss').map(({ at }) => cellAt(at)));
  const struck = shots.filter(({ result }) => result !== 'miss').map((shot) => ({ ...shot, cell: cellAt(shot.at) }));
  const ships = FLEETS[fleet];
  const places = ships.map(({ length }) =>
    ALL_CELLS.flatMap((bow) =>
      [...((bow % 10) + length <= 10 ? [1] : []), ...(length > 1 && bow + 10 * (length - 1) < 100 ? [10] : [])].map(
        (step) => Array.from({ length }, (_, i) => bow + i * step),
      ),
    ).filter((cells) => !cells.some((cell) => missed.has(cell))),
  );
  const owner = ALL_CELLS.map(() => -1);
  const counts = ALL_CELLS.map(() => 0);
  function answersRightly() {
    const left = ships.map(({ length }) => length);
    return struck.every(({ cell, ship }) => {
      if (owner[cell] < 0) return false;
      return ship === (--left[owner[cell]] === 0 ? ships[owner[cell]].name : undefined);
    });
  }
  function count(ship) {
    if (ship === ships.length) return Number(answersRightly());
    let total = 0;
    for (const cells of places[ship]) {
      if (cells.some((cell) => owner[cell] >= 0)) continue;
      for (const cell of cells) owner[cell] = ship;
      const layouts = count(ship + 1);
      for (const cell of cells) {
        owner[cell] = -1;
        counts[cell] += layouts;
      }
      total += layouts;
    }
    return total;
  }
  const layouts = count(0);
  return { layouts, chances: counts.map((count) => count / layouts) };
}

/** True histories with most of the water shot away, so that brute force is quick, and any number of hits. */
const histories = fc.tuple(fc.constantFrom(...FLEET_NAMES), fc.nat(), fc.nat(17)).map(([fleet, seed, hits]) => {
  const random = createRandom(String(seed), 'history');
  const layout = randomLayout(fleet, random);
  const { ships } = launch(fleet, layout);
  const shuffled = (cells) =>
    cells
      .map((at) => [random.int(1e9), at])
      .sort(([a], [b]) => a - b)
      .map(([, at]) => at);
  const water = shuffled(ALL_CELLS.map(cellName).filter((at) => !ships.has(at))).slice(14);
  const shots = shotsAt(fleet, layout, shuffled([...water, ...shuffled([...ships.keys()]).slice(0, hits)]));
  return { fleet, shots, layout };
});

describe('analyze', () => {
  it.each(POSITIONS.map((position) => [position.name, position]))('matches the reference on %s', (_, position) => {
    const { exact, layouts, probability } = analyze(position);
    expect({ exact, layouts }).toEqual({ exact: true, layouts: position.layouts });
    expect(widestGap(probability.flat(), position.probability.flat())).toBeLessThan(1e-9);
  });

  it('agrees with brute force', () => {
    fc.assert(
      fc.property(histories, (history) => {
        const expected = bruteForce(history.fleet, history.shots);
        const { layouts, probability } = analyze(history);
        expect(layouts).toBe(expected.layouts);
        expect(widestGap(probability.flat(), expected.chances)).toBeLessThan(1e-12);
      }),
      { numRuns: 60 },
    );
  });

  it('refuses a falsified history exactly when brute force finds no layout', () => {
    const verdicts = new Set();
    fc.assert(
      fc.property(histories, fc.nat(), fc.nat(6), ({ fleet, shots }, index, lie) => {
        const { at } = shots[index % shots.length];
        const [told] = shotsOf(at + ['', '+', ...FLEETS[fleet].map(({ name }) => `=${name}`)][lie]);
        const history = { fleet, shots: shots.with(index % shots.length, told) };
        const { layouts } = bruteForce(fleet, history.shots);
        verdicts.add(layouts > 0);
        if (layouts > 0) expect(analyze(history).layouts).toBe(layouts);
        else expect(() => analyze(history)).toThrow(refusal('IMPOSSIBLE_POSITION'));
      }),
      { numRuns: 60 },
    );
    expect(verdicts.size).toBe(2);
  });

  const diagonals = ALL_CELLS.filter((cell) => ((cell % 10) + Math.floor(cell / 10)) % 5 === 0).map(cellName);
  it.each([
    ['a hit walled in by misses', 'a1+ b1 a2', 'cannot lie'],
    ['a ship sunk by too few hits', 'a1+ b1=carrier', 'cannot lie'],
    ['a ship sunk before its other hit', 'b1=cruiser a1+', 'cannot lie'],
    ['a whole ship hit and not sunk', 'a1+ b1+ c1 a2 b2', 'cannot lie'],
    ['more wounded ships than the fleet has', 'a1+ j1+ a10+ j10+ e5+', 'cannot lie'],
    ['no room for the carrier', diagonals.join(' '), 'cannot lie'],
    ['a ship sunk twice', 'a1=patrol c3=patrol', 'the patrol sank twice'],
    ['a ship of the other fleet', 'a1+ b1=destroyer', 'the default fleet has no destroyer'],
    ['two answers for one cell', 'a1 a1+', 'a1 was fired at twice'],
  ])('refuses %s', (_, shots, words) => {
    expect(() => analyze({ shots: shotsOf(shots) })).toThrow(refusal('IMPOSSIBLE_POSITION', words));
  });

  it('refuses a sinking that names no ship', () => {
    expect(() => analyze({ shots: [{ at: 'a1', result: 'sunk' }] })).toThrow('a1 sank a ship, but names none');
  });

  it.each([
    [undefined],
    [{}],
    [{ fleet: 'huge', shots: [] }],
    [{ shots: shotsOf('k1') }],
    [{ shots: [{ at: 'a1', result: 'splash' }] }],
  ])('refuses %j as no position', (input) => {
    expect(() => analyze(input)).toThrow(refusal('INVALID_POSITION'));
  });

  it('takes a whole view, passes over repeats, and reads what other languages write', () => {
    const expected = analyze({ shots: shotsOf('a5=patrol a1+ a2+ j9') });
    expect(analyze(duel(['a5', 'a1', 'a5', 'a2', 'j9', 'a1', 'j9']).view(0))).toEqual(expected);
    const loose = shotsOf('A5=patrol A1+ A5+ A2+ J9 J9').map((shot) => ({ ship: null, repeat: false, ...shot }));
    expect(analyze({ shots: loose })).toEqual(expected);
  });
});

describe('within a budget', () => {
  it('the count gives up rather than answer in part', () => {
    for (const shots of ['', 'e5+', 'b2+ h3+ e8+']) {
      expect(exactOdds(positionOf('classic', shotsOf(shots)), 10_000)).toBeNull();
    }
  });

  it.each(POSITIONS.map((position) => [position.name, position]))('the estimate is close on %s', (_, given) => {
    const position = positionOf(given.fleet, given.shots);
    expect(widestGap(cellChances(position, estimateOdds(position)), given.probability.flat())).toBeLessThan(0.05);
  });
});

it.each(['d4+ g4+ d7+ g7+ e5+', 'c3+ h3+ c8+ h8+ e5+'])(
  'the estimate is close on a sample of the covers of %s',
  (shots) => {
    const position = positionOf('classic', shotsOf(shots));
    const { probability } = analyze({ fleet: 'classic', shots: shotsOf(shots) });
    expect(widestGap(cellChances(position, estimateOdds(position)), probability.flat())).toBeLessThan(0.05);
  },
);

describe('wrecks', () => {
  it('are only ever shown where they lie', () => {
    fc.assert(
      fc.property(histories, ({ fleet, shots, layout }) => {
        // The patrol lies the same both ways.
        const truth = layout.patrol ? { ...layout, patrol: { ...layout.patrol, orientation: 'horizontal' } } : layout;
        expect(truth).toMatchObject(wrecks(fleet, shots));
      }),
    );
    const { shots, enemyLayout } = soloBy('hunt', 'classic', 1).view();
    expect(wrecks('classic', shots)).toEqual(enemyLayout);
  });

  it('stay in doubt while ships touch, until another sinking settles it', () => {
    expect(wrecks('default', shotsOf('b1+ a2+ a1=cruiser'))).toEqual({});
    const { submarine, cruiser } = layoutOf('a9 a10 a2v a1');
    expect(wrecks('default', shotsOf('b1+ a2+ a1=cruiser a3+ a4=submarine'))).toEqual({ submarine, cruiser });
  });
});
