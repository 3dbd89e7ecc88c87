import { expect, test } from 'vitest';
import * as z from 'zod';
import { fileError, lookUp, parse, quote } from './errors.js';
import { nameSchema, wholeNumber } from './schemas.js';

const schema = z.strictObject({ width: wholeNumber(1, 9), name: nameSchema.optional() });

test.each([
  [{ width: 10 }, 'Invalid options: width: expected a whole number from 1 to 9.'],
  [{ width: '3' }, 'Invalid options: width: expected a whole number from 1 to 9.'],
  [{ width: 3, colour: 1 }, 'Invalid options: there is no "colour".'],
  [{ width: 3, name: ' ' }, 'Invalid options: name: a name cannot be empty.'],
  [{ width: 3, name: 'a\u001b[2J' }, 'Invalid options: name: a name cannot hold control characters.'],
  [7, 'Invalid options: expected object, received number.'],
])('refuses %j in a sentence', (input, message) => {
  expect(() => parse(schema, input, 'CODE', 'options')).toThrow(expect.objectContaining({ code: 'CODE', message }));
});

test('a file is refused with as much of the place as is known', () => {
  const errors = [fileError('Empty.'), fileError('Short.', 2), fileError('Odd.', 2, 5)];
  expect(errors.map(({ message, details }) => [message, details])).toEqual([
    ['Empty.', {}],
    ['Line 2: Short.', { line: 2 }],
    ['Line 2, column 5: Odd.', { line: 2, column: 5 }],
  ]);
});

test("a user's value is quoted short and harmless", () => {
  expect([quote('a\nb\u009b'), quote(undefined), quote(1n)]).toEqual(['"a\\nb?"', 'undefined', 'bigint']);
  expect(quote('x'.repeat(1000))).toHaveLength(61);
});

test('a table has only its own names', () => {
  expect(lookUp({ a: 1 }, 'a', 'CODE', 'bot')).toBe(1);
  expect(() => lookUp({ a: 1, b: 2 }, 'toString', 'CODE', 'bot')).toThrow(
    'There is no bot "toString"; choose from a, b.',
  );
});
