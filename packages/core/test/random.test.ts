import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  build,
  countOf,
  draw,
  seeded,
  smallCarpet,
  standard,
  unpack,
  windowedCarpet,
} from '../../../tests/support/oracle.js';
import { randomHoleLevel } from '../../../tests/support/random.js';
import { refusal } from '../../../tests/support/refusal.js';
import { Carpet, Grid, patterns, RandomCarpet } from '../src/index.js';

const FULL = ['###', '###', '###'];
const rowsOf = (depth, options, pattern, window) =>
  unpack(new RandomCarpet(new Carpet(depth, pattern), options).view(window));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

// Seeds are a stored format: these cells must never change.
test('a seed gives the cells that it always did', () => {
  expect(rowsOf(2, { seed: 7, keep: 0.8, shuffle: true }).join('/')).toMatchInlineSnapshot(
    `".##.#####/#..#.#.#./#...###.#/##.###.../.##.##.../####...../.#####.../#....#.../######..."`,
  );
  const deep = { x: 3n ** 999n, y: 5n, width: 27, height: 2 };
  expect(
    unpack(
      new RandomCarpet(
        Carpet.fromLevels([...Array(998).fill(FULL), patterns.carpet, patterns.vicsek]),
        { seed: 4294967295, keep: 0.9999, shuffle: true },
      ).view(deep),
    ).join('/'),
  ).toMatchInlineSnapshot(`".#####.####..####..####..../#.#.....#.#....#...#.#...#."`);
});

test('any window is that part of the whole, as the manual defines it, with rows in any order', () => {
  const chance = fc.record({
    seed: fc.nat(2 ** 32 - 1),
    keep: fc.constantFrom(0, 0.7, 0.99, 1),
    shuffle: fc.boolean(),
  });
  let filled = 0;
  const holds = ({ pattern, depth, window }, options, stride) => {
    const random = new RandomCarpet(build(Carpet, pattern, depth), options);
    const view = random.view(window);
    const [left, top] = [window?.x ?? 0n, window?.y ?? 0n];
    for (let i = 0; i < 6; i++) {
      const y = (i * stride) % view.height;
      const [expected] = draw(
        view.width,
        1,
        (x) => !randomHoleLevel(pattern, depth, options, left + BigInt(x), top + BigInt(y)),
      );
      expect(unpack({ width: view.width, height: 1, row: () => view.row(y) })).toEqual([expected]);
      expect(random.get(left, top + BigInt(y))).toBe(expected[0] === '#');
      filled += countOf([expected]);
    }
  };
  fc.assert(
    fc.property(fc.oneof(smallCarpet, windowedCarpet), chance, fc.nat(50), holds),
    seeded(300),
  );
  expect(filled).toBeGreaterThan(2000);
});

test('with nothing left to chance it is the carpet, and a deeper one refines a shallower', () => {
  expect(rowsOf(4, { keep: 1 })).toEqual(standard(81));
  const deep = new RandomCarpet(new Carpet(5), { keep: 0.8, shuffle: true });
  const [fine, coarse] = [Grid.from(deep), Grid.from(deep.atDepth(4))];
  const strays = draw(
    243,
    243,
    (x, y) => fine.get(x, y) && !coarse.get(Math.floor(x / 3), Math.floor(y / 3)),
  );
  expect([countOf(strays), countOf(unpack(fine)) > 1000]).toEqual([0, true]);
});

test('the mean count is (kept × keep) ^ depth', () => {
  const counts = times(600, (seed) => countOf(rowsOf(3, { seed, keep: 0.8 })));
  const error = Math.sqrt(mean(counts.map((count) => (count - mean(counts)) ** 2)) / counts.length);
  expect(Math.abs(mean(counts) - 6.4 ** 3)).toBeLessThan(3 * error);
});

test.for(['carpet', 'vicsek'])('a shuffle of %s keeps the count, and favours no place', (name) => {
  const kept = countOf(patterns[name]);
  expect(countOf(rowsOf(5, { shuffle: true }, patterns[name]))).toBe(kept ** 5);
  const blocks = times(9000, (seed) => rowsOf(1, { seed, shuffle: true }, patterns[name]).join(''));
  const share = 1 - kept / 9;
  for (let place = 0; place < 9; place++) {
    const holes = mean(blocks.map((block) => Number(block[place] === '.')));
    expect(Math.abs(holes - share)).toBeLessThan(3.5 * Math.sqrt((share * (1 - share)) / 9000));
  }
  // Every arrangement turns up: 9 choose 1, or 9 choose 4.
  expect(new Set(blocks).size).toBe(name === 'carpet' ? 9 : 126);
});

test('the whole carpet dies out as often as a branching process does', () => {
  // The chance is the least root of q = (1 − p + p q)^9, which each level comes closer to.
  const [keep, depth, runs] = [0.16, 5, 3000];
  let expected = 0;
  for (let level = 0; level < depth; level++) expected = (1 - keep + keep * expected) ** 9;
  const isDead = (seed) =>
    !Grid.from(new RandomCarpet(new Carpet(depth, FULL), { seed, keep })).bits.some(Boolean);
  const dead = mean(times(runs, (seed) => Number(isDead(seed))));
  expect(Math.abs(dead - expected)).toBeLessThan(3 * Math.sqrt((expected * (1 - expected)) / runs));
});

describe.for([3, 1000])('at depth %i', (depth) => {
  /** The last two levels have one hole each, at random, and all above them are solid. */
  const levels = [...Array(depth - 2).fill(FULL), patterns.carpet, patterns.carpet];
  const blocksOf = (seed) => {
    const carpet = new RandomCarpet(Carpet.fromLevels(levels), { seed, shuffle: true });
    const rows = unpack(carpet.view({ x: carpet.width / 3n - 9n, y: 0n, width: 18, height: 9 }));
    expect(countOf(rows)).toBe(128);
    const at = (left, top, side) =>
      rows
        .slice(top, top + side)
        .map((row) => row.slice(left, left + side))
        .join('');
    const coarse = (left) =>
      times(9, (i) => at(left + 3 * (i % 3), 3 * Math.floor(i / 3), 3)).indexOf('.........');
    const fine = at(coarse(0) === 0 ? 3 : 0, 0, 3).indexOf('.');
    return { left: coarse(0), right: coarse(9), fine };
  };

  test('neighbouring blocks, levels and seeds are independent', { tags: 'sweep' }, () => {
    const samples = times(1620, blocksOf);
    const pairs = {
      blocks: samples.map(({ left, right }) => [left, right]),
      levels: samples.map(({ left, fine }) => [left, fine]),
      seeds: samples.map(({ left }, i) => [left, samples.at(i - 1).left]),
    };
    for (const [name, list] of Object.entries(pairs)) {
      const counts = Array(81).fill(0);
      for (const [a, b] of list) counts[9 * a + b]++;
      // With 80 degrees of freedom, chi-squared is between these 998 times in 1000.
      const chi = counts.reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0);
      expect(chi, name).toBeGreaterThan(46);
      expect(chi, name).toBeLessThan(125);
    }
  });
});

test('at depth 1000, neighbouring cells survive independently', { tags: 'sweep' }, () => {
  const keep = 0.999;
  const carpet = new Carpet(1000, FULL);
  const window = { x: 0, y: 0, width: 243, height: 243 };
  let [blocks, losses, pairs] = [0, 0, 0];
  for (let seed = 0; seed < 200; seed++) {
    const random = new RandomCarpet(carpet, { seed, keep });
    const [cells, parents] = [
      Grid.from(random.view(window)),
      Grid.from(random.atDepth(999).view(window)),
    ];
    draw(81, 81, (x, y) => {
      if (!parents.get(x, y)) return;
      const lost = times(9, (i) => !cells.get(3 * x + (i % 3), 3 * y + Math.floor(i / 3))).filter(
        Boolean,
      ).length;
      [blocks, losses, pairs] = [blocks + 1, losses + lost, pairs + (lost * (lost - 1)) / 2];
    });
  }
  expect(blocks).toBeGreaterThan(300_000);
  for (const [seen, expected] of [
    [losses, 9 * blocks * (1 - keep)],
    [pairs, 36 * blocks * (1 - keep) ** 2],
  ]) {
    expect(Math.abs(seen - expected)).toBeLessThan(3.5 * Math.sqrt(expected));
  }
});

test.for([
  [{ keep: 1.1 }, 'from 0 to 1'],
  [{ keep: Number.NaN }, 'from 0 to 1'],
  [{ keep: '0.5' }, 'from 0 to 1'],
  [{ shuffle: true, seed: -1 }, '4294967295'],
  [{ shuffle: true, seed: 2 ** 32 }, '4294967295'],
  [{ shuffle: true, seed: 0.5 }, '4294967295'],
  [{ seed: 3 }, 'nothing is random'],
  [{ p: 0.5 }, 'only seed, keep and shuffle'],
])('%j is refused', ([options, words]) => {
  expect(() => new RandomCarpet(new Carpet(1), options)).toThrow(refusal('BAD_OPTION', words));
});
