import { describe, expect, test } from 'vitest';
import { cells, pack, SIZES, standard, unpack } from '../../../tests/support/oracle.js';
import { refusal } from '../../../tests/support/refusal.js';
import { Carpet, Grid, generate, patterns } from '../src/index.js';

describe('generate', () => {
  test.each([1, ...SIZES])('size %i equals the oracle', { tags: 'sweep' }, (size) => {
    expect(unpack(generate(size))).toEqual(standard(size));
  });

  test('takes a pattern, and a bigint size', () => {
    const { triangle } = patterns;
    expect(unpack(generate(512n, { pattern: triangle }))).toEqual(cells(triangle, 9));
  });

  test.each([
    [100, 'The nearest sizes are 81 and 243'],
    [0, '1 and 3'],
    [-3, '1 and 3'],
    [27.5, '27.5'],
    [Number.NaN, 'NaN'],
    ['27', '"27"'],
    [3 ** 40, 'bigint'],
    [3n ** 900n + 1n, '3^900 and 3^901'],
  ])('refuses size %s', (size, words) => {
    expect(() => generate(size)).toThrow(refusal('BAD_SIZE', words));
  });

  test.each([
    [177147, '1 GiB'],
    [3n ** 20n, '1000000 a side'],
    [10n ** 100000n, 'depth 1000'],
  ])('refuses a size past a limit (%#)', (size, words) => {
    expect(() => generate(size)).toThrow(refusal('TOO_LARGE', words));
  });
});

describe('Grid', () => {
  // A stored format: these bytes must open in every later release.
  const stored = [0xff, 0x80, 0xb6, 0x80, 0xff, 0x80, 0xe3, 0x80, 0xa2, 0x80, 0xe3, 0x80];
  stored.push(...stored.slice(0, 6));

  test('bits are rows of whole bytes, high bit first, padded with 0', () => {
    const grid = generate(9);
    expect(grid.stride).toBe(2);
    expect([...grid.bits]).toEqual(stored);
  });

  test('stored bits open again', () => {
    expect(unpack(new Grid(9, 9, Uint8Array.from(stored)))).toEqual(standard(9));
  });

  test('get is false outside', () => {
    const grid = generate(3);
    const at = [-1, 0, 1, 2, 3, 8];
    expect(at.map((x) => grid.get(x, 1))).toEqual([false, true, false, true, false, false]);
    expect(at.map((y) => grid.get(1, y))).toEqual([false, true, false, true, false, false]);
  });

  test('from gives the same bits with and without row keys', () => {
    const view = new Carpet(4).view();
    expect(Grid.from(view).bits).toEqual(Grid.from(pack(standard(81))).bits);
  });

  test('from computes equal rows once', () => {
    const view = new Carpet(6).view();
    const asked = [];
    Grid.from({ ...view, row: (y) => asked.push(y) && view.row(y) });
    expect(asked).toHaveLength(2 ** 6);
  });

  test('refuses what is not a grid', () => {
    expect(() => new Grid(0, 3)).toThrow(refusal('BAD_RASTER'));
    expect(() => new Grid(9, 9, new Uint8Array(9))).toThrow(refusal('BAD_RASTER', 'Expected 18'));
    const short = { width: 9, height: 1, row: () => new Uint8Array(1) };
    expect(() => Grid.from(short)).toThrow(refusal('BAD_RASTER'));
    expect(() => generate(3).row(3)).toThrow(refusal('BAD_WINDOW'));
    expect(() => generate(3).get(0.5, 0)).toThrow(refusal('BAD_WINDOW'));
  });
});

test('get takes bigints, as a carpet does', () => {
  const grid = generate(3);
  expect([
    grid.get(1n, 1n),
    grid.get(2n, 1),
    grid.get(0, 2n),
    grid.get(-1n, 0n),
    grid.get(0n, 10n ** 400n),
  ]).toEqual([false, true, true, false, false]);
});
