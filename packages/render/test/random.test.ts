import { Carpet, Grid, RandomCarpet } from '@carpet/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { build, seeded, smallCarpet, windowedCarpet } from '../../../tests/support/oracle';
import { colorsOf, distance, resampled } from '../../../tests/support/picture';
import { refusal } from '../../../tests/support/refusal';
import { encode, survey, toPixels, toPng, toSvg } from '../src/index';
import { bytesOf, readPng, readSvg } from './decode';

test('a random carpet has its framing and the colours of its levels, at any width', async () => {
  const chances = fc.record({
    seed: fc.nat(),
    keep: fc.constantFrom(0.8, 0.98),
    shuffle: fc.boolean(),
  });
  const holds = async ({ pattern, depth, window }, chance, width) => {
    const random = new RandomCarpet(build(Carpet, pattern, depth), chance);
    const options = { window, border: 1, margin: 1, palette: ['#ff0000', '#00ff00', '#0000ff'] };
    const cells = colorsOf(pattern, depth, { ...options, chance });
    const exact = resampled(cells, { length: [cells[0].length, cells.length] });
    for (const image of [readPng(await toPng(random, options)), readSvg(toSvg(random, options))]) {
      expect(distance(image, exact)).toBeLessThan(0.01);
    }
    const image = toPixels(random, { ...options, width });
    expect(
      distance(image, resampled(cells, { length: [width, image.height] })),
    ).toBeLessThanOrEqual(2);
  };
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(smallCarpet, windowedCarpet),
      chances,
      fc.integer({ min: 1, max: 60 }),
      holds,
    ),
    seeded(40),
  );
});

const random = new RandomCarpet(new Carpet(3), { keep: 0.9, seed: 5 });

test.for(['ascii', 'blocks', 'pbm', 'npy', 'png', 'webp', 'gif', 'svg', 'pdf', 'dxf', 'stl'])(
  'its %s is that of its cells',
  async (format) => {
    expect(await bytesOf(random, { format })).toEqual(await bytesOf(Grid.from(random), { format }));
  },
);

test('it can be surveyed and built up, but not zoomed, nor shrunk from past the limit', async () => {
  expect(survey(random)).toEqual(survey(Grid.from(random)));
  expect(
    String(await bytesOf(random, { format: 'webp', animate: 'build' })).match(/ANMF/g),
  ).toHaveLength(4);
  expect(() => encode(random, { format: 'gif', animate: 'zoom' })).toThrow(
    refusal('BAD_OPTION', 'build'),
  );
  const deep = new RandomCarpet(new Carpet(11), { keep: 0.9 });
  expect(() => encode(deep, { format: 'png', width: 100 })).toThrow(refusal('TOO_LARGE', '2^32'));
  expect(() => encode(deep, { format: 'npy' })).toThrow(refusal('TOO_LARGE', '4 GiB'));
});
