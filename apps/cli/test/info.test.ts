import { expect, test } from 'vitest';
import { cells, countOf, STANDARD } from '../../../tests/support/oracle';
import { carpet, expectRefusal, shell } from './command';

const json = (args) => JSON.parse(carpet(`info ${args} --json`).stdout);

test('--json gives sizes and counts as decimal strings', () => {
  expect(json('27')).toEqual({
    pattern: STANDARD,
    depth: 3,
    width: '27',
    height: '27',
    filled: '512',
    empty: '217',
    removed: '73',
    perimeter: '496',
    density: 512 / 729,
    dimension: expect.closeTo(1.89278926, 8),
    hausdorff: expect.closeTo(1.89278926, 8),
  });
});

test('deep counts are exact', () => {
  expect(json('-d 23').perimeter).toBe('472236648588222693616');
  expect(json('-d 1000 -p #../.../...')).toMatchObject({ filled: '1', density: 0 });
});

test('a window is counted, however large', () => {
  const filled = countOf(cells(STANDARD, 4, { window: { x: 5, y: 20, width: 40, height: 31 } }));
  expect(json('81 --window 5,20,40,31').window).toEqual({
    x: '5',
    y: '20',
    width: '40',
    height: '31',
    filled: `${filled}`,
  });
  expect(json('-d 100 --window 0,0,3^100,3^99').window.filled).toBe(`${3n * 8n ** 99n}`);
});

test('the table is for people', () => {
  const { stdout } = carpet('info -d 2 -p ##./.## --window 0,0,1,1');
  expect(stdout).toMatch(/^size +9 × 4 cells$/m);
  expect(stdout).toMatch(/^dimension +none: the pattern is not square$/m);
  expect(stdout).toMatch(/^ +1 filled cell$/m);
});

test('a window that reaches outside is refused, not clipped', () => {
  expectRefusal(carpet('info 9 --window 5,5,5,5'), /9 × 9/);
});

test('--then lists the levels, and counts them exactly at depth 1000', () => {
  const { levels, filled, dimension } = json('-d 1000 --then vicsek');
  expect([levels.length, levels[999], filled]).toEqual([
    1000,
    ['.#.', '###', '.#.'],
    `${40n ** 500n}`,
  ]);
  expect(dimension).toBeCloseTo(Math.log(40) / Math.log(9), 10);
  expect(carpet('info 81 --then vicsek').stdout).toMatch(/^then +\.#\.$/m);
});

test('--survey counts regions, in the window if there is one', () => {
  expect(json('27 --survey').survey).toEqual({
    filled: '512',
    perimeter: '496',
    pieces: '1',
    enclosed: '73',
    across: true,
    down: true,
  });
  expect(json('-d 100 -p dust --window 0,0,9,3 --survey').survey).toMatchObject({
    pieces: '8',
    across: false,
  });
  expectRefusal(carpet('info -d 20 --survey'), /2\^32 cells.*--window/);
});

test('a random carpet is surveyed, and what is not counted is null', () => {
  const filled = carpet('render 81 --keep 0.9 --seed 3').stdout.match(/\*/g).length;
  const always = {
    removed: null,
    dimension: null,
    hausdorff: null,
    seed: 3,
    keep: 0.9,
    shuffle: false,
  };
  expect(json('81 --keep 0.9 --seed 3')).toMatchObject({
    ...always,
    filled: `${filled}`,
    empty: `${6561 - filled}`,
    density: filled / 6561,
    survey: { filled: `${filled}` },
  });
  expect(json('81 --keep 0.9 --seed 3 --window 0,0,81,81')).toMatchObject({
    ...always,
    filled: null,
    empty: null,
    perimeter: null,
    density: null,
    window: { filled: `${filled}` },
  });
});

test('a long sweep of seeds is warned of, and ends with its reader', () => {
  const { status, stdout, stderr } = shell(
    'carpet info 243 --keep 0.9 --seeds 1-1000000 | head -1',
  );
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringMatching(/^seed,/),
    expect.stringMatching(/about \d+ minutes. Use fewer --seeds/),
  ]);
});
