import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundary, cells, countOf, seeded, smallCarpet } from '../../../tests/support/oracle.js';
import { Carpet, measure, patterns } from '../src/index.js';

test('every measure equals brute force', () => {
  const holds = ({ pattern, depth }) => {
    const rows = cells(pattern, depth);
    const [filled, area] = [countOf(rows), rows.length * rows[0].length];
    const holes = pattern.join('').length - countOf(pattern);
    let removed = 0;
    for (let level = 0; level < depth; level++) removed += holes * countOf(cells(pattern, level));
    expect(measure(new Carpet(depth, pattern))).toMatchObject({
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

test('only a square pattern has a dimension', () => {
  expect(measure(new Carpet(1)).dimension).toBeCloseTo(1.89278926, 8);
  expect(measure(new Carpet(1, ['#.#'])).dimension).toBeNull();
});
