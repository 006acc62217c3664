import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boundary,
  build,
  cells,
  countOf,
  levelsOf,
  seeded,
  smallCarpet,
} from '../../../tests/support/oracle.js';
import { Carpet, measure, patterns } from '../src/index.js';

test('every measure equals brute force', () => {
  const holds = ({ pattern, depth }) => {
    const rows = cells(pattern, depth);
    const [filled, area] = [countOf(rows), rows.length * rows[0].length];
    const removed = levelsOf(pattern, depth).reduce(
      (sum, level, above) =>
        sum + (level.join('').length - countOf(level)) * countOf(cells(pattern, above)),
      0,
    );
    expect(measure(build(Carpet, pattern, depth))).toMatchObject({
      width: BigInt(rows[0].length),
      height: BigInt(rows.length),
      filled: BigInt(filled),
      empty: BigInt(area - filled),
      removed: BigInt(removed),
      perimeter: BigInt(boundary(rows).length),
      density: filled / area,
    });
  };
  fc.assert(fc.property(smallCarpet, holds), seeded(200));
});

test('the standard carpet matches OEIS A001018, A023001 and A381517', () => {
  expect(measure(new Carpet(24)).filled).toBe(4722366482869645213696n);
  expect(measure(new Carpet(20)).removed).toBe(164703072086692425n);
  expect(measure(new Carpet(23)).perimeter).toBe(472236648588222693616n);
});

test('density survives counts beyond a double, and is 0 below one', () => {
  expect(measure(new Carpet(1000)).density / (8 / 9) ** 1000).toBeCloseTo(1, 10);
  expect(measure(new Carpet(1000, patterns.dust)).density).toBe(0);
});

test.for([
  [['#.#'], 0.6309297536],
  [['#', '.', '#'], 0.6309297536],
  [['.#.', '#.#'], 1.3496838],
  [['.#', '#.', '.#'], 1.3496838],
  [['###', '...'], 1],
  [patterns.carpet, 1.8927892607],
])('the Hausdorff dimension of %j is %f', ([pattern, dimension]) => {
  expect(measure(new Carpet(2, pattern)).hausdorff).toBeCloseTo(dimension, 7);
});

test('only a square pattern has a dimension', () => {
  expect(measure(new Carpet(1)).dimension).toBeCloseTo(1.89278926, 8);
  expect(measure(new Carpet(1, ['#.#'])).dimension).toBeNull();
});

test('only mixed levels are listed, and their dimension is of the whole', () => {
  const levels = [patterns.carpet, patterns.triangle];
  expect(measure(new Carpet(2))).not.toHaveProperty('levels');
  expect(measure(Carpet.fromLevels(levels))).toMatchObject({
    levels,
    dimension: expect.closeTo(Math.log(24) / Math.log(6), 12),
  });
  expect(measure(Carpet.fromLevels([patterns.carpet, ['#.']])).dimension).toBeNull();
});
