import { describe, expect, test } from 'vitest';
import { compare } from '../src/answer/compare';
import { linesOf } from '../src/answer/picture';
import { diagnose } from '../src/causes/diagnose';
import { COURSE } from '../src/tasks/course/course';
import { taskOf, USUAL } from '../src/tasks/spec';
import { en } from '../src/words/en';

const named = (step) => taskOf({ ...USUAL, step }, en);
const textOf = (lines) => lines.map((line) => `${line}\n`).join('');
const differs = (text, picture, manner) => compare([Buffer.from(text)], picture, manner);

function inGasket(n, x, y) {
  const row = Math.floor(y / 3);
  const across = x - (n - 3 - 3 * row);
  const place = Math.floor(across / 6);
  // Pascal's triangle, modulo 2, says which small triangles are there.
  if (across < 0 || place > row || (place & row) !== place) return false;
  return [[2], [1, 3], [0, 1, 2, 3, 4]][y % 3].includes(across % 6);
}

/** The width, the height, and whether a cell is filled. */
const ORACLES = {
  staircase: (n) => [n, n, (x, y) => x <= y],
  'right-staircase': (n) => [n, n, (x, y) => x + y >= n - 1],
  pyramid: (n) => [2 * n, n, (x, y) => Math.abs(x - n + 1) <= y],
  diamond: (n) => [2 * n, 2 * n - 1, (x, y) => Math.abs(x - n + 1) + Math.abs(y - n + 1) < n],
  frame: (n) => [n, n, (x, y) => [x, y].some((at) => at === 0 || at === n - 1)],
  ruler: (n) => [n, 2 ** n - 1, (x, y) => (y + 1) % 2 ** x === 0],
  cantor: (n) => [3 ** n, 1, (x) => !x.toString(3).includes('1')],
  'nested-squares': (n) => [
    4 * n - 3,
    4 * n - 3,
    (x, y) => Math.max(...[x, y].map((at) => Math.abs(at - 2 * n + 2))) % 2 === 0,
  ],
  gasket: (n) => [2 * n, n, (x, y) => inGasket(n, x, y)],
};

test('the course has ten tasks, in order', () => {
  expect(Object.keys(COURSE)).toEqual([...Object.keys(ORACLES).slice(0, -1), 'carpet', 'gasket']);
});

describe.for(Object.keys(ORACLES))('%s', (name) => {
  test("has the oracle's pictures, however a line is padded", () => {
    for (const { input, picture } of named(name).cases.filter((each) => each.picture.cells < 1e6)) {
      const lines = input
        .trimEnd()
        .split('\n')
        .flatMap((n) => {
          const [width, height, isFilled] = ORACLES[name](Number(n));
          const mark = name === 'cantor' ? '-' : '*';
          return Array.from({ length: height }, (_, y) =>
            Array.from({ length: width }, (_, x) => (isFilled(x, y) ? mark : ' ')).join(''),
          );
        });
      expect(textOf(linesOf(picture))).toBe(textOf(lines.map((line) => line.trimEnd())));
      expect(differs(textOf(lines), picture)).toBeUndefined();
      expect(input).toMatch(/^(\d+\n)+$/);
    }
  });

  test.for(['en', 'ko'])('has a statement and two or three hints in %s', (tongue) => {
    const { title, statement, hints } = named(name).words(tongue);
    expect([2, 3]).toContain(hints.length);
    for (const text of [title, ...statement, ...hints])
      expect(/[가-힣]/.test(text)).toBe(tongue === 'ko');
  });
});

test.for([
  ['staircase', '/*/**/***', 'line-length'],
  ['staircase', '**/***/****/*****', 'line-length'],
  ['staircase', '*/**/***', 'line-fewer'],
  ['staircase', '*/**/***/****/*****', 'line-more'],
  ['staircase', '****/***/**/*', 'upside-down'],
  ['staircase', '   */  **/ ***/****', 'mirrored'],
  ['staircase', '* /* * /* * * /* * * * ', 'separators'],
  ['right-staircase', '*/**/***/****', 'unindented'],
  ['pyramid', '    */   ***/  *****/ *******', 'indented'],
  ['pyramid', '  */ ***/*****', 'size'],
  ['pyramid', '   #/  ###/ #####/#######', 'characters'],
  ['diamond', '   */  ***/ *****/*******/*******/ *****/  ***/   *', 'line-more'],
  ['frame', '****/*  */****/****', undefined],
])('for %s of 4, %s is put down to %s', ([name, output, kind]) => {
  const { caseOf, theories } = named(name);
  const { picture } = caseOf(4);
  const { answer } = differs(textOf(output.split('/')), picture);
  expect(diagnose(answer, picture, theories).map((cause) => cause.kind)).toEqual(
    kind ? [kind] : [],
  );
});

test.for([
  ['Enter N:   */ ***/*****/by Kim', true],
  ['Enter N:  */ ***/*****', true],
  ['Enter N:/  */ ***/*****', true],
  ['/  */ ***/*****//done/', true],
  ['  */ ***/*****done', true],
  ['Enter N: */ ***/*****', false],
  ['N: **  */ ***/*****', false],
  ['*/  */ ***/*****', false],
  ['  */ ***/*****/*******', false],
  ['  */ ***/*****/done/*', false],
  ['  */ ***/******', false],
  ['  */half/ ***/*****', false],
])('leniently, %j is right: %s', ([output, isRight]) => {
  const { picture } = named('pyramid').caseOf(3);
  const text = textOf(output.split('/'));
  expect(!differs(text, picture, { isLenient: true })).toBe(isRight);
  expect(differs(text, picture).isFramed).toBe(isRight);
});
