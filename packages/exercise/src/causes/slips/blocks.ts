// Slips in choosing which blocks to skip. Each gives the carpet of another pattern.
import type { Pattern } from '@carpet/core';
import { cellByCell, type Marks, ofLevels, type Slip, type Task } from './slip.js';

type Keeps = (column: number, row: number) => boolean;

/** A loop over the digits may end early, once x or y has none left, or both. */
const DIGIT_LOOPS: Keeps[] = [(x, y) => x > 0 && y > 0, (x, y) => x > 0 || y > 0];

export function* blockSlips({ pattern, depth, width, height }: Task): Generator<Slip> {
  const [columns, rows] = [pattern[0].length, pattern.length];
  const byDigits = (rule: Pattern, goesOn: Keeps): Marks =>
    cellByCell([width, height], (left, top) => {
      for (let [x, y, k] = [left, top, 0]; k < depth && goesOn(x, y); k++) {
        if (rule[y % rows][x % columns] === '.') return false;
        [x, y] = [Math.floor(x / columns), Math.floor(y / rows)];
      }
      return true;
    });
  for (const [when, keeps] of rules(pattern)) {
    const other = pattern.map((line, row) =>
      line.replace(/./g, (_, column) => (keeps(column, row) ? '#' : '.')),
    );
    yield { when, draw: () => ofLevels(Array(depth).fill(other)) };
    for (const goesOn of DIGIT_LOOPS) yield { when, draw: () => byDigits(other, goesOn) };
  }
  for (const goesOn of [
    (x, y) => x > 1 && y > 0,
    (x, y) => x > 0 && y > 1,
    (x, y) => x > 1 && y > 1,
  ] as Keeps[]) {
    yield {
      when: 'the loop over the digits stops at 1, not at 0',
      draw: () => byDigits(pattern, goesOn),
    };
  }
  const corner = pattern.map((line, row) => (row ? '' : '#').padEnd(line.length, '.'));
  const levels: Pattern[] = Array(depth).fill(pattern);
  yield {
    when: 'the recursion starts with the side of a block, not N',
    draw: () => ofLevels(levels.with(0, corner)),
  };
  yield {
    when: 'the recursion stops a level early, and draws one cell there',
    draw: () => ofLevels(levels.with(-1, corner)),
  };
  const exchanged = Array.from({ length: columns }, (_, x) =>
    Array.from({ length: rows }, (_, y) => pattern[y][x]).join(''),
  );
  yield {
    when: 'rows and columns are exchanged',
    draw: () => ofLevels(Array(depth).fill(exchanged)),
  };
}

function* rules(pattern: Pattern): Generator<[string, Keeps]> {
  const [columns, rows] = [pattern[0].length, pattern.length];
  const kept: Keeps = (i, j) => pattern[j][i] === '#';
  yield ['the picture is printed upside down', (i, j) => kept(i, rows - 1 - j)];
  yield ['the picture is mirrored, left to right', (i, j) => kept(columns - 1 - i, j)];
  yield ['the loop over the blocks of a row starts at 1', (i, j) => i > 0 && kept(i, j)];
  yield ['the loop over the rows of blocks starts at 1', (i, j) => j > 0 && kept(i, j)];
  yield ['both loops over the blocks start at 1', (i, j) => i > 0 && j > 0 && kept(i, j)];
  const [left, above]: Keeps[] = [(i) => i < columns - 1, (_, j) => j < rows - 1];
  yield ['the loop over the blocks of a row stops one short', (i, j) => left(i, j) && kept(i, j)];
  yield ['the loop over the rows of blocks stops one short', (i, j) => above(i, j) && kept(i, j)];
  yield [
    'both loops over the blocks stop one short',
    (i, j) => left(i, j) && above(i, j) && kept(i, j),
  ];
  yield [
    'every row is the same list, as [[…] * n] * n makes it in Python',
    (i) => pattern.every((row) => row[i] === '#'),
  ];
  yield ['the test for a hole is turned round', (i, j) => !kept(i, j)];

  const hole = pattern.join('').indexOf('.');
  if (hole < 0 || hole !== pattern.join('').lastIndexOf('.')) return;
  const [x, y] = [hole % columns, Math.floor(hole / columns)];
  yield [
    '|| is written for && in the test for the hole, or "or" for "and"',
    (i, j) => i !== x && j !== y,
  ];
  yield ['break is written for continue', (i, j) => j !== y || i < x];
  yield ['break is written for continue', (i, j) => i !== x || j < y];
  yield ['return or break leaves all the blocks after the hole', (i, j) => j * columns + i < hole];
  yield [
    'return or break leaves all the blocks after the hole',
    (i, j) => i * rows + j < x * rows + y,
  ];
  yield ['the test for the hole uses x for y, or forgets y', (i) => i !== x];
  yield ['the test for the hole uses y for x, or forgets x', (_, j) => j !== y];
  yield ['the test for the hole is i == j', (i, j) => i !== j];
  yield ['the test for the hole is a sum, as in i + j == 2', (i, j) => i + j !== x + y];
  const tests: Record<string, (a: number, b: number) => boolean> = {
    '!=': (a, b) => a !== b,
    '>=': (a, b) => a >= b,
    '<=': (a, b) => a <= b,
  };
  for (const [sign, test] of Object.entries(tests)) {
    const when = `${sign} is written for == in the test for the hole`;
    yield [when, (i, j) => !(test(i, x) && j === y)];
    yield [when, (i, j) => !(i === x && test(j, y))];
    yield [when, (i, j) => !(test(i, x) && test(j, y))];
  }
  // A large pattern has too many blocks to try each.
  for (let block = 0; block < Math.min(columns * rows, 81); block++) {
    const name = `block ${block + 1}, counting from 1 in reading order,`;
    const isOther: Keeps = (i, j) => j * columns + i !== block;
    yield [`${name} is skipped in place of block ${hole + 1}`, isOther];
    yield [
      `the call for ${name} is missing or repeats another`,
      (i, j) => isOther(i, j) && kept(i, j),
    ];
  }
}
