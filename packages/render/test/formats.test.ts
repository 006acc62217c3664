import { createHash } from 'node:crypto';
import { Carpet, Grid, generate } from '@carpet/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  build,
  cells,
  pack,
  SIZES,
  seeded,
  smallCarpet,
  standard,
  stars,
  unpack,
  windowedCarpet,
} from '../../../tests/support/oracle';
import { frame, toAscii, toBlocks, toPng, toSvg } from '../src/index';
import { bytesOf, cellsOf, readBlocks, readPbm, readPng, readSvg, readWithSharp } from './decode';

describe.each(SIZES)('size %i', (size) => {
  test('is the oracle in text, PNG and SVG', { tags: 'sweep' }, async () => {
    const [carpet, expected] = [Carpet.ofSize(size), standard(size)];
    expect(toAscii(carpet) === stars(expected)).toBe(true);
    expect(toAscii(generate(size)) === stars(expected)).toBe(true);
    expect(cellsOf(readPng(await toPng(carpet)))).toEqual(expected);
    expect(cellsOf(readSvg(toSvg(carpet)))).toEqual(expected);
  });
});

test('the text of 2187 has its known digest', () => {
  const digest = createHash('md5')
    .update(toAscii(Carpet.ofSize(2187)))
    .digest('hex');
  expect(digest).toBe('e4a36288938e96244d4e49fbdb3cb31d');
});

const framing = fc.record({
  invert: fc.boolean(),
  margin: fc.nat(3),
  scale: fc.integer({ min: 1, max: 3 }),
});
const anyCarpet = fc.oneof(smallCarpet, windowedCarpet);

const decoders = {
  ascii: (bytes) =>
    String(bytes).replaceAll('*', '#').replaceAll(' ', '.').split('\n').slice(0, -1),
  pbm: readPbm,
  png: (bytes) => cellsOf(readPng(bytes)),
  webp: async (bytes) => cellsOf(await readWithSharp(bytes)),
  svg: (bytes) => cellsOf(readSvg(bytes)),
};

test.each(Object.keys(decoders))(
  '%s holds the cells of any carpet and framing',
  { tags: 'sweep' },
  async (format) => {
    const holds = async ({ pattern, depth, window }, rest) => {
      const options = { window, ...rest };
      const bytes = await bytesOf(build(Carpet, pattern, depth), { format, ...options });
      expect(await decoders[format](bytes)).toEqual(cells(pattern, depth, options));
    };
    await fc.assert(fc.asyncProperty(anyCarpet, framing, holds), seeded(120));
  },
);

test('blocks hold the same cells, and nothing below an odd last row', { tags: 'sweep' }, () => {
  const holds = ({ pattern, depth, window }, rest) => {
    const expected = cells(pattern, depth, { window, ...rest });
    if (expected.length % 2) expected.push('.'.repeat(expected[0].length));
    expect(readBlocks(toBlocks(build(Carpet, pattern, depth), { window, ...rest }))).toEqual(
      expected,
    );
  };
  fc.assert(fc.property(anyCarpet, framing, holds), seeded());
  expect(toBlocks(new Carpet(1), { invert: true })).toBe(' ▄ \n   \n');
});

test('a plain raster is framed as a carpet is, and equal keys mean equal rows', () => {
  const holds = ({ pattern, depth }, rest, [left, top]) => {
    const raster = pack(cells(pattern, depth));
    const [x, y] = [left % raster.width, top % raster.height];
    const window = { x, y, width: Math.ceil((raster.width - x) / 2), height: raster.height - y };
    const expected = cells(pattern, depth, { window, ...rest });
    for (const source of [raster, build(Carpet, pattern, depth)]) {
      const framed = frame(source, { window, ...rest });
      expect(unpack(framed)).toEqual(expected);
      expect([...framed.row(0)]).toEqual([...pack(expected).row(0)]);
      const byKey = new Map(expected.map((row, at) => [framed.rowKey(at), row]));
      expect(expected.map((_, at) => byKey.get(framed.rowKey(at)))).toEqual(expected);
    }
  };
  fc.assert(fc.property(smallCarpet, framing, fc.tuple(fc.nat(), fc.nat()), holds), seeded());
});

test('a raster may hand out one buffer for every row', () => {
  const [rows, buffer] = [pack(standard(27)), new Uint8Array(4)];
  const raster = { width: 27, height: 27, row: (y) => Object.assign(buffer, rows.row(y)) };
  expect(toAscii(raster)).toBe(stars(standard(27)));
  expect(toBlocks(raster)).toBe(toBlocks(new Carpet(3)));
});

test('any text can stand for a cell', () => {
  const symbol = fc.string({
    unit: fc.constantFrom('a', ' ', 'é', '🟥', '\ufeff', '$&'),
    maxLength: 4,
  });
  const holds = ({ pattern, depth }, filled, empty) => {
    const spell = (row) => `${[...row].map((cell) => (cell === '#' ? filled : empty)).join('')}\n`;
    expect(toAscii(build(Carpet, pattern, depth), { filled, empty })).toBe(
      cells(pattern, depth).map(spell).join(''),
    );
  };
  fc.assert(fc.property(smallCarpet, symbol, symbol, holds), seeded());
});

test('a line too long for one slice is still whole', () => {
  const [filled, window] = ['x'.repeat(100_000), { x: 0, y: 0, width: 81, height: 3 }];
  const expected = standard(81)
    .slice(0, 3)
    .map((row) => `${row.replaceAll('#', filled)}\n`);
  expect(toAscii(new Carpet(4), { filled, empty: '.', window }) === expected.join('')).toBe(true);
});

test.each([undefined, null, Number.NaN])('a row whose key is %s is equal to no other', (none) => {
  const raster = { ...pack(standard(9)), rowKey: (y) => (y === 0 ? 4 : none) };
  expect(toAscii(raster)).toBe(stars(standard(9)));
  expect(unpack(Grid.from(raster))).toEqual(standard(9));
});

test.each([-1, 11, 0.5])('a frame has no row %d', (y) => {
  expect(() => frame(new Carpet(2), { margin: 1 }).row(y)).toThrow(/from 0 to 10/);
});
