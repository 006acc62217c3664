import { expect, test } from 'vitest';
import { cells, draw, isFilled, STANDARD, standard, stars } from '../../../tests/support/oracle';
import { carpet, expectRefusal } from './command';

test('each stage adds one level of holes to the last', () => {
  const { stdout } = carpet('explain 27');
  const places = [0, 1, 2, 3].map((level) =>
    stdout.indexOf(`\n\n${stars(cells(STANDARD, level, { scale: 3 ** (3 - level) }))}`),
  );
  expect(places[0]).toBeGreaterThan(0);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(stdout).toContain('Level 2 removes 8 blocks of 3 × 3.');
  expect(carpet('explain').stdout).toBe(stdout);
});

test('the rules that it prints draw the carpet', () => {
  const { stdout } = carpet('explain 27 -p ##./.##');
  const rules = [...stdout.matchAll(/if \(x(?: \/ (\d+))? % 3, y(?: \/ (\d+))? % 2\) is (.*)\./g)];
  const goes = (x, y) =>
    rules.some(([, across = 1, down = 1, holes]) =>
      holes.includes(`(${Math.floor(x / across) % 3}, ${Math.floor(y / down) % 2})`),
    );
  expect(draw(27, 8, (x, y) => !goes(x, y))).toEqual(cells(['##.', '.##'], 3));
});

test.for(['729', '-d 1000'])('%s is too wide, so its corner is shown', (size) => {
  const { stdout } = carpet(`explain ${size}`);
  expect(stdout).toContain('top-left corner: 27 × 27 cells');
  expect(stdout.endsWith(stars(standard(27)))).toBe(true);
  expect(stdout.split('\n').length).toBeLessThan(200);
});

test('--cell shows the digits, and the level that removes the cell', () => {
  const { stdout } = carpet('explain 27 --cell 13,4');
  expect(stdout).toContain('x digit  1 1 1\n  y digit  0 1 1\n');
  expect(stdout).toContain('Level 2 removes it');
  expect(carpet('explain 27 --cell 26,0').stdout).toContain('No level removes it');
});

test.for([3n ** 99n, (3n ** 100n - 1n) / 2n])('--cell is right at depth 100, %#', (at) => {
  const state = isFilled(['.#.', '###', '.#.'], 100, at, at) ? 'filled' : 'empty';
  expect(carpet(`explain -d 100 -p vicsek --cell ${at},${at}`).stdout).toContain(`is ${state}.`);
});

test.for([
  ['9 --cell 9,0', /outside the carpet, which is 9 × 9/],
  ['9 --cell 4', /x,y counted from 0/],
  ['9 --window 0,0,1,1', /unknown option/],
])('explain %s is refused', ([args, message]) => {
  expectRefusal(carpet(`explain ${args}`), message);
});

test('with --then, each level shows its own pattern and rule', () => {
  const { stdout } = carpet('explain 18 --then 10/11');
  expect(stdout).toContain(
    'Level 2 removes 8 blocks of 3 × 3.\nIt cuts every filled block into 2 × 2',
  );
  expect(stdout).toContain('(x / 6 % 3, y / 6 % 3) is (1, 1)');
  expect(stdout.endsWith(stars(cells([STANDARD, ['#.', '##']], 3)))).toBe(true);
});
