import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../core/random.js';
import { botOf, duel, layoutOf, refusal, shotsOf, soloBy } from '../fixtures/games.js';
import { FLEET_NAMES, layoutFaults, randomLayout } from '../fleets.js';
import { ALL_CELLS, cellAt, cellName } from '../sea.js';
import { fire, launch } from '../waters.js';
import { bots } from './index.js';

const fleets = fc.constantFrom(...FLEET_NAMES);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

const aim = (bot, fleet, shots) => bot.move({ phase: 'firing', fleet, layout: null, shots }).at;
const choices = (name, shots, fleet = 'classic') =>
  [...new Set(seeds(40).map((seed) => aim(botOf(name, seed), fleet, shotsOf(shots))))].sort();
const placed = (name, fleet, seed) => botOf(name, seed).move({ phase: 'placing', fleet, layout: null }).layout;

/** The shots with which a bot sinks a layout. */
function sink(name, fleet, layout, seed) {
  const waters = launch(fleet, layout);
  const bot = botOf(name, seed);
  while (waters.afloat.size > 0 && waters.shots.length <= 100) fire(waters, aim(bot, fleet, waters.shots));
  return waters.shots;
}

describe.each(Object.keys(bots))('%s', (name) => {
  it.each([
    ['stacked in a corner', 'a1 a2 a3 a4 a5'],
    ['end to end', 'a5 f5 a6 d6 g6'],
    ['side by side in the middle', 'c3v d3v e3v f3v g3v'],
    ['round the edge', 'f10 j6v a1 a2v d1'],
  ])('sinks ships %s, and repeats no shot', (_, bows) => {
    for (const fleet of FLEET_NAMES) {
      const shots = sink(name, fleet, layoutOf(bows, fleet), bows);
      expect(shots.filter(({ repeat }) => repeat)).toEqual([]);
      expect(shots.filter(({ ship }) => ship)).toHaveLength(5);
    }
  });

  it('takes over from any play, repeats included', () => {
    fc.assert(
      fc.property(fleets, fc.nat(), fc.array(fc.nat(99), { maxLength: 70, size: 'max' }), (fleet, seed, cells) => {
        const waters = launch(fleet, randomLayout(fleet, createRandom(String(seed), 'fleet')));
        for (const cell of cells) fire(waters, cellName(cell));
        const bot = botOf(name, seed);
        while (waters.afloat.size > 0) expect(fire(waters, aim(bot, fleet, waters.shots)).repeat).toBeUndefined();
      }),
      { numRuns: 15 },
    );
  });

  it('places legal fleets, a different one each time', () => {
    for (const fleet of FLEET_NAMES) {
      const layouts = seeds(10).map((seed) => placed(name, fleet, seed));
      for (const layout of layouts) expect(layoutFaults(fleet, layout)).toEqual({ duplicates: [], out_of_bounds: [] });
      expect(new Set(layouts.map((layout) => JSON.stringify(layout))).size).toBe(10);
    }
  });

  it('plays the same game on the same seed, whatever was played in between', () => {
    const first = soloBy(name, 'classic', 5).view();
    soloBy(name, 'default', 6, 20);
    expect(soloBy(name, 'classic', 5).view()).toEqual(first);
  });

  it('says so when no cell is left', () => {
    const cells = ALL_CELLS.map(cellName).reverse();
    expect(() => botOf(name, 1).move(duel(cells).view(0))).toThrow(refusal('GAME_OVER'));
  });
});

describe('hunt', () => {
  it('searches one colour of the chequerboard', () => {
    const colours = choices('hunt', '').map((at) => (cellAt(at) + Math.floor(cellAt(at) / 10)) % 2);
    expect(new Set(colours).size).toBe(1);
  });

  it.each([
    ['beside a hit', 'e5+', 'd5 e4 e6 f5'],
    ['without wrapping round the edge', 'j5+', 'i5 j4 j6'],
    ['along a line', 'e5+ f5+', 'd5 g5'],
    ['beside a line that is several ships', 'e5+ f5+ d5 g5', 'e4 e6 f4 f6'],
    ['at the hit that a sinking leaves over', 'e5+ f5+ g5=destroyer', 'd5 e4 e6'],
  ])('fires %s', (_, shots, cells) => {
    expect(choices('hunt', shots)).toEqual(cells.split(' '));
  });
});

describe('density', () => {
  it('opens in the middle, and follows a hit the way that has most room', () => {
    expect(choices('density', '')).toEqual(['e5', 'e6', 'f5', 'f6']);
    expect(choices('density', 'a1+ a3')).toEqual(['b1']);
  });
});

describe('best', () => {
  it('takes a certain hit', () => {
    expect(choices('best', 'a1+ a2')).toEqual(['b1']);
  });

  // The benchmark's way of taking the patrol's luck out of a score rests on this.
  it('searches for the long ships alike wherever the patrol lies', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const layout = randomLayout('default', createRandom(String(seed), 'fleet'));
        const untilLongSunk = (shots) =>
          shots
            .slice(
              0,
              shots.findLastIndex(({ ship }) => ship && ship !== 'patrol'),
            )
            .map(({ at }) => at);
        const shots = sink('best', 'default', layout, seed);
        const { at } = shots.find(({ result }) => result === 'miss');
        const patrol = { col: at[0], row: Number(at.slice(1)), orientation: 'horizontal' };
        expect(untilLongSunk(sink('best', 'default', { ...layout, patrol }, seed))).toEqual(untilLongSunk(shots));
      }),
      { numRuns: 15 },
    );
  });

  it('hides its fleet from a bot that counts', () => {
    const against = (hider) =>
      mean(seeds(80).map((seed) => sink('density', 'classic', placed(hider, 'classic', `h${seed}`), seed).length));
    expect(against('best')).toBeGreaterThan(against('random') + 2);
  });
});

// Wide bands, which catch a broken bot; the benchmark tells `density` and `best` apart.
it.each([
  ['random', 93, 98],
  ['hunt', 48, 55],
  ['density', 42, 47.5],
  ['best', 41, 46.5],
])('%s sinks the classic fleet in %d to %d shots on average', (name, least, most) => {
  const shots = mean(seeds(100).map((seed) => soloBy(name, 'classic', seed).moves.length));
  expect(shots).toBeGreaterThan(least);
  expect(shots).toBeLessThan(most);
});
