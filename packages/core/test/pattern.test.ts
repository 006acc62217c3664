import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPattern, STANDARD, seeded } from '../../../tests/support/oracle.js';
import { refusal } from '../../../tests/support/refusal.js';
import { centered, parsePattern, patterns } from '../src/index.js';

// Pattern text is a stored format: rows may be added to these tables, and none changed.
test.each([
  ['a name', ' Carpet\r\n'],
  ['base and hole', '3:1'],
  ['slashes', '###/#.#/###'],
  ['stars and spaces', '***\n* *\n***'],
  ['a BOM, CRLF and blank lines', '\ufeff\r\n###\r\n#.#\r\n###\r\n\r\n'],
  ['old Mac line ends', '###\r#.#\r###\r'],
  ['CRLF converted twice', '###\r\r\n#.#\r\r\n###\r\r\n'],
  ['a matrix', '1 1 1\n1 0 1\n1 1 1\n'],
  ['indents and trailing blanks', '\t### \n\t#.#\t\n\t###\n  \n'],
  ['commas', '1, 1, 1\n1, 0, 1\n1, 1, 1'],
  ['semicolons with an empty cell', '1;1;1\r\n1;;1\r\n1;1;1\r\n'],
  ['tabs', '#\t#\t#\n#\t\t#\n#\t#\t#\n'],
  ['quoted cells', '"1","1","1"\n"1","","1"\n"1","1","1"'],
  ['no-break spaces', '***\n*\xa0*\n***\n \n'],
])('reads the standard pattern from %s', (_, text) => {
  expect(parsePattern(text)).toEqual(STANDARD);
});

test.each([
  [' #\n###\n #', patterns.vicsek],
  ['#\n##', patterns.triangle],
  ['##\n\n##', ['##', '..', '##']],
  ['   \n## \n#  ', ['...', '##.', '#..']],
  [',,\n,1,\n,,', ['...', '.#.', '...']],
  ['\t\t\n1\t\t1\n', ['...', '#.#']],
  ['1,,1\n0,1,', ['#.#', '.#.']],
  ['#/./#', ['#', '.', '#']],
  ['4:2', ['####', '#..#', '#..#', '####']],
])('reads %j', (text, expected) => {
  expect(parsePattern(text)).toEqual(expected);
});

test('any pattern survives any separator and line end', () => {
  const holds = (pattern, between, end) => {
    const text = pattern.map((row) => [...row].join(between)).join(end);
    expect(parsePattern(text)).toEqual(pattern);
  };
  const [between, end] = [fc.constantFrom('', ',', ';', '\t'), fc.constantFrom('\n', '\r\n', '/')];
  fc.assert(fc.property(anyPattern, between, end, holds), seeded(300));
});

test.each([
  ['My pattern\n###\n#.#', 'line 1, column 1'],
  ['\n###\n#x#', 'line 3, column 2'],
  ['###/#?#/###', 'line 1, column 6'],
  ['###\n#.\n###', 'line 2, column 3: this row has 2 cells'],
  ['1,1\n1;0', 'line 2, column 1'],
  ['1,11\n1,0', 'line 1, column 3'],
  ['# # #\n#   #\n# # #', /line 1, column 2.*ambiguous.*Use \./],
  ['***\n* * \n***', 'line 2, column 4: a trailing space'],
  ['#.#\n\n#.#', 'line 2, column 1: this line is blank'],
  ['1,0,\n1,1,', 'line 1, column 5: the last column is blank'],
  [';1;0\n;1;1', 'line 1, column 1: the first column is blank'],
  ['1,0\n1,1\n,\n,', 'line 4, column 1: the last row is blank'],
  ['viscek', 'vicsek'],
  ['constructor', 'not a cell'],
  ['../..', 'no kept cell'],
  [' \n', 'no kept cell'],
  ['#', 'only one cell'],
  ['4:1', 'cannot centre'],
  ['3:3', 'cannot centre'],
])('refuses %j', (text, words) => {
  expect(() => parsePattern(text)).toThrow(refusal('BAD_PATTERN', words));
});

test.each([
  '#'.repeat(257),
  '##\n'.repeat(257),
  `${'#'.repeat(500_000)}${'\r'.repeat(250_000)}#`,
  '1000000001:1',
])('refuses a pattern past the limit (%#)', (text) => {
  expect(() => parsePattern(text)).toThrow(refusal('TOO_LARGE', '256'));
});

test('centered takes whole numbers only', () => {
  expect(centered(3, 1)).toEqual(STANDARD);
  expect(() => centered(3.5, 1.5)).toThrow(refusal('BAD_PATTERN'));
  expect(() => centered(3, -1)).toThrow(refusal('BAD_PATTERN'));
});
