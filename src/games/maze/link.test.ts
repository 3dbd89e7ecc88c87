import fc from 'fast-check';
import { expect, it } from 'vitest';
import { QuadrilleError } from '../../core/errors.js';
import { anyMap, refusal, thrown } from './fixtures/maps.js';
import { parseMaze } from './formats/parse.js';
import { decodeLevel, encodeLevel } from './link.js';

it('carries any level through a URL', () => {
  const limit = fc.option(fc.integer({ min: 1, max: 999 }));
  fc.assert(
    fc.property(anyMap(), limit, fc.string({ unit: 'grapheme', maxLength: 5 }), (map, blockLimit, title) => {
      const { href } = new URL(`http://localhost/play/maze/course#${encodeLevel({ map, blockLimit, title })}`);
      expect(decodeLevel(href)).toEqual({ map, blockLimit, title });
    }),
  );
});

it('reads the links that have been handed out', () => {
  expect(decodeLevel('#maze=4.1.E.1.3.IA&blocks=5&title=A%26B')).toEqual({
    map: parseMaze('heading: east\n#S.E'),
    blockLimit: 5,
    title: 'A&B',
  });
});

it.each(['', '#top', 'http://localhost/'])('finds no level in %j', (link) => {
  expect(decodeLevel(link)).toBeNull();
});

it.each([
  'maze=',
  'maze=4.1.E.1.3.I',
  'maze=4.1.Q.1.3.IA',
  'maze=4.1.E.0.3.IA',
  'maze=4.1.E.1.3.IA&blocks=0',
  'maze=4.1.E.1.3.IA&title=%E',
])('refuses %j', (link) => {
  expect(thrown(() => decodeLevel(link))).toMatchObject(refusal('INVALID_LINK'));
});

it('gives a level or a coded error for any damaged link', () => {
  const text = fc.string({ unit: fc.constantFrom(...'.-&=%09ANé'), maxLength: 12 });
  fc.assert(
    fc.property(anyMap(), fc.nat(), fc.nat(3), text, (map, place, cut, stray) => {
      const link = encodeLevel({ map, blockLimit: 5, title: 'A' });
      const at = place % link.length;
      try {
        const level = decodeLevel(link.slice(0, at) + stray + link.slice(at + cut));
        return level === null || level.map.cells.length === level.map.width * level.map.height;
      } catch (error) {
        return error instanceof QuadrilleError;
      }
    }),
    { numRuns: 500 },
  );
});
