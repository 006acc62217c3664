import { Carpet, patterns } from '@carpet/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { build, seeded, smallCarpet, windowedCarpet } from '../../../tests/support/oracle';
import { colorsOf, distance, resampled } from '../../../tests/support/picture';
import { refusal } from '../../../tests/support/refusal';
import { encode, toPixels, toPng, toSvg } from '../src/index';
import { bytesOf, pixel, readPng, readSvg, readWithSharp } from './decode';

const anyCarpet = fc.oneof(smallCarpet, windowedCarpet);
const OPAQUE = ['#ff0000', '#00c000', '#2040ff', '#ffffff', '#ffe000'];
const colors = (list) =>
  fc.record({
    color: fc.constantFrom('#000000', ...list),
    background: fc.constantFrom(...list),
    palette: fc.option(fc.array(fc.constantFrom(...list), { minLength: 1, maxLength: 5 }), {
      nil: undefined,
      freq: 4,
    }),
    border: fc.nat(2),
    margin: fc.nat(2),
  });
const anyColors = fc.oneof(colors(OPAQUE), colors([...OPAQUE, '#00000000', '#ff00ff80']));

test('each cell has the colour of the level that removes it, in every format', {
  tags: 'sweep',
}, async () => {
  const holds = async ({ pattern, depth, window }, look, scale) => {
    const [carpet, options] = [build(Carpet, pattern, depth), { window, scale, ...look }];
    const cells = colorsOf(pattern, depth, options);
    const expected = resampled(cells, { length: [cells[0].length * scale, cells.length * scale] });
    const images = [
      toPixels(carpet, options),
      readPng(await toPng(carpet, options)),
      await readWithSharp(await bytesOf(carpet, { format: 'webp', ...options })),
      readSvg(toSvg(carpet, options)),
    ];
    for (const image of images) expect(distance(image, expected)).toBeLessThan(0.6);
  };
  await fc.assert(
    fc.asyncProperty(anyCarpet, anyColors, fc.integer({ min: 1, max: 3 }), holds),
    seeded(120),
  );
});

test('on any canvas and at any width, a pixel mixes its colours by area', {
  tags: 'sweep',
}, async () => {
  const side = fc.integer({ min: 1, max: 90 });
  const holds = async ({ pattern, depth, window }, look, width, size, invert) => {
    const options = {
      window,
      width,
      canvas: size.join('x'),
      ...look,
      invert: invert && !look.palette,
    };
    const cells = colorsOf(pattern, depth, options);
    const length = [width, Math.max(1, Math.round((width * cells.length) / cells[0].length))];
    const expected = resampled(cells, { length, size, background: look.background });
    const carpet = build(Carpet, pattern, depth);
    for (const image of [toPixels(carpet, options), readPng(await toPng(carpet, options))]) {
      expect(distance(image, expected)).toBeLessThanOrEqual(2);
    }
  };
  await fc.assert(
    fc.asyncProperty(anyCarpet, anyColors, side, fc.tuple(side, side), fc.boolean(), holds),
    seeded(250),
  );
});

test.for([
  [patterns.carpet, 6, 17],
  [patterns.triangle, 9, 23],
  [[patterns.vicsek, ['###', '##.']], 6, 11],
  [patterns.carpet, 6, 1],
])(
  'with many levels inside a pixel, a palette is as accurate: %j',
  { tags: 'sweep' },
  ([pattern, depth, width]) => {
    const options = {
      palette: ['#ffffff', '#000000', '#ff0000'],
      color: '#00ff00',
      border: 9,
      width,
    };
    const cells = colorsOf(pattern, depth, options);
    const image = toPixels(build(Carpet, pattern, depth), options);
    expect(
      distance(image, resampled(cells, { length: [image.width, image.height] })),
    ).toBeLessThanOrEqual(2);
  },
);

test('at depth 1000, the levels of a palette have the shares that theory gives', () => {
  const { data } = toPixels(new Carpet(1000), { width: 1, palette: ['#ff0000', '#0000ff'] });
  // Odd levels take 1/9 + (8/9)² / 9 + … of the area, which is 9/17.
  expect([...data]).toEqual([135, 0, 120, 255]);
});

test('a window at depth 1000 shows the colours of its largest and its smallest holes', () => {
  const window = { x: 3n ** 999n - 4n, y: 3n ** 999n - 4n, width: 8, height: 8 };
  const options = { window, palette: OPAQUE.slice(0, 4) };
  const expected = resampled(colorsOf(patterns.carpet, 1000, options), { length: [8, 8] });
  expect(distance(toPixels(new Carpet(1000), options), expected)).toBe(0);
});

test('a streamed PNG has its palette too', async () => {
  const window = { x: 0, y: 0, width: 6561, height: 800 };
  const png = readPng(await toPng(new Carpet(8), { window, palette: OPAQUE }));
  const part = { x: 700, y: 700, width: 60, height: 60 };
  const rows = colorsOf(patterns.carpet, 8, { window: part, palette: OPAQUE });
  expect(png.depth).toBe(4);
  expect(rows.map((row, y) => row.map((_, x) => pixel(png, 700 + x, 700 + y)))).toEqual(rows);
});

test.for([
  [{ canvas: '100x41' }, [100, 41], [29, 0, 41]],
  [{ canvas: '10 × 50', scale: 2 }, [10, 50], [-4, 16, 18]],
  [{ canvas: 'a6', dpi: 25.4 }, [105, 148], [0, 21, 105]],
  [{ canvas: '2x1in', dpi: 50, width: '0.5in' }, [100, 50], [37, 12, 25]],
  [{ canvas: 'LETTER', dpi: 10, width: 45 }, [85, 110], [20, 32, 45]],
])('%j is centred, with offsets rounded down', async ([options, size, [left, top, side]]) => {
  const placed = { size, length: [side, side], offset: [left, top] };
  const expected = resampled(colorsOf(patterns.carpet, 2, {}), placed);
  expect(distance(readPng(await toPng(new Carpet(2), options)), expected)).toBeLessThanOrEqual(2);
});

test.for(['#000000', '#ff000080'])('an SVG in %s has the canvas that a PNG has', (color) => {
  for (const canvas of ['61x20', '10x40']) {
    const options = { canvas, scale: 2, color, background: '#0000ff' };
    expect(
      distance(readSvg(toSvg(new Carpet(2), options)), toPixels(new Carpet(2), options)),
    ).toBeLessThan(1);
  }
  expect(toSvg(new Carpet(2), { canvas: 'A3', width: '270mm' })).toContain(
    'width="297mm" height="420mm" viewBox="-0.45 -2.5 9.9 14"',
  );
});

test.for([
  ['vicsek', 4],
  ['carpet', 4],
  ['vicsek', 9],
])('in an SVG of %s, depth %i, no background shows between opaque colours', ([name, depth]) => {
  const options = { palette: ['#ff0000', '#800000'], background: '#00ff00', width: 200 };
  const { data } = readSvg(toSvg(new Carpet(depth, patterns[name]), options));
  expect(data.filter((green, i) => i % 4 === 1 && green > 0)).toHaveLength(0);
});

test.for([
  ['png', { canvas: '1920' }, '1920x1080'],
  ['png', { canvas: 'A7' }, 'A0 to A6'],
  ['png', { canvas: '10mmx10in' }, '420x297mm'],
  ['png', { canvas: '10.5x10' }, '1920x1080'],
  ['png', { palette: 'sunrise' }, 'sunset, ocean'],
  ['png', { palette: [] }, 'gold,teal'],
  ['png', { palette: 'red', invert: true }, 'Give only one'],
  ['png', { color: 'currentColor' }, 'only an SVG'],
  ['svg', { palette: 'red', outline: true }, 'without an outline'],
  ['png', { animate: 'zoom' }, 'webp, gif'],
  ['gif', { animate: 'spin' }, 'build or zoom'],
  ['gif', { secondsPerLevel: 1 }, 'when animated'],
  ['gif', { animate: 'zoom', margin: 1 }, 'fills its frame'],
])('%s refuses %j', ([format, options, words]) => {
  expect(() => encode(new Carpet(1), { format, ...options })).toThrow(refusal('BAD_OPTION', words));
});

test('a palette reads the commas outside brackets, and needs a carpet', () => {
  const image = toPixels(new Carpet(2), { palette: 'rgb(1, 2, 3), hsl(0,100%,50%)' });
  expect([pixel(image, 4, 4), pixel(image, 1, 1)]).toEqual([
    [1, 2, 3, 255],
    [255, 0, 0, 255],
  ]);
  expect(() => toPixels(new Carpet(2).view(), { palette: 'red' })).toThrow(
    refusal('BAD_OPTION', 'raster'),
  );
  expect(() => toPixels(new Carpet(9))).toThrow(refusal('TOO_LARGE', '2^28'));
});
