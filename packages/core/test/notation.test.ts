import { expect, test } from 'vitest';
import { refusal } from '../../../tests/support/refusal.js';
import { parseInteger } from '../src/notation.js';

test.each([
  [' 729\r\n', 729n],
  ['007', 7n],
  ['-3', -3n],
  ['3^6', 729n],
  ['2 * 3^2 + 1', 19n],
  ['3^999-500', 3n ** 999n - 500n],
  ['256^1000', 256n ** 1000n],
  [String(3n ** 1000n), 3n ** 1000n],
])('reads an integer (%#)', (text, expected) => {
  expect(parseInteger(text)).toBe(expected);
});

test.each(['', '27.5', '27abc', '1e3', '0x1b', '3^', '3^-1', '3^2^2', '2 7', '3--1', '2,187'])(
  'refuses %j',
  (text) => {
    expect(() => parseInteger(text)).toThrow(refusal('BAD_NUMBER'));
  },
);

test.each(['9'.repeat(100_000), '3^999999999', `1^${'9'.repeat(400)}`, '9^999*'.repeat(999)])(
  'refuses a number beyond any carpet without computing it (%#)',
  (text) => {
    expect(() => parseInteger(text)).toThrow(refusal('TOO_LARGE'));
  },
);
