import { expect, test } from 'vitest';
import { clockText, decodeText, percent, plural } from './text.js';

test.each([
  ['text with a byte order mark', '\uFEFFé\r\nb'],
  ['UTF-8', Buffer.from('\uFEFFé\r\nb')],
  ['UTF-16, little-endian', Buffer.from('\uFEFFé\r\nb', 'utf16le')],
  ['UTF-16, big-endian', Buffer.from('\uFEFFé\r\nb', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('é\r\nb', 'latin1')],
  ['old Mac line ends', 'é\rb'],
  ['line ends converted twice', 'é\r\r\nb'],
])('decodes %s', (_, content) => expect(decodeText(content)).toBe('é\nb'));

test('a long run of carriage returns is as many lines', () => {
  expect(decodeText('\r'.repeat(1_000_000))).toHaveLength(1_000_000);
});

test('counts', () => {
  expect([plural(1, 'mine'), plural(1200, 'mine'), plural(0, 'guess', 'guesses')]).toEqual([
    '1 mine',
    '1,200 mines',
    '0 guesses',
  ]);
});

test('a risk is never rounded to certainty', () => {
  expect([0, 0.001, 1 / 3, 0.999, 1].map(percent)).toEqual(['0%', 'under 1%', '33%', 'over 99%', '100%']);
});

test('clocks', () => {
  expect([0, 41_999, 600_000, 3_723_000].map(clockText)).toEqual(['0:00', '0:41', '10:00', '1:02:03']);
});
