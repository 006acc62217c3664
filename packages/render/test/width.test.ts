import { Carpet, patterns } from '@carpet/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyPattern,
  build,
  cells,
  pack,
  seeded,
  smallCarpet,
  windowedCarpet,
} from '../../../tests/support/oracle';
import { toPng } from '../src/index';
import { bytesOf, pixel, readPng, readWithSharp } from './decode';

/** The filled share of a pixel, by adding its overlap with every cell under it. */
function share(rows, { width, height }, px, py) {
  const [across, down] = [rows[0].length / width, rows.length / height];
  const overlap = (cell, at, side) =>
    Math.min(cell + 1, (at + 1) * side) - Math.max(cell, at * side);
  let area = 0;
  for (let y = Math.floor(py * down); y < (py + 1) * down; y++) {
    for (let x = Math.floor(px * across); x < (px + 1) * across; x++) {
      if (rows[y]?.[x] === '#') area += overlap(x, px, across) * overlap(y, py, down);
    }
  }
  return area / across / down;
}

function worstError(image, shareAt) {
  let worst = 0;
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      worst = Math.max(worst, Math.abs(pixel(image, x, y)[0] - 255 * (1 - shareAt(x, y))));
    }
  }
  return worst;
}

test('each pixel is the share of its area that is filled, up or down, from any source', {
  tags: 'sweep',
}, async () => {
  const options = fc.record({
    invert: fc.boolean(),
    margin: fc.nat(3),
    width: fc.integer({ min: 1, max: 70 }),
  });
  const holds = async ({ pattern, depth, window }, { width, ...framing }) => {
    const rows = cells(pattern, depth, { window, ...framing });
    const height = Math.max(1, Math.round((width * rows.length) / rows[0].length));
    for (const png of [
      await toPng(build(Carpet, pattern, depth), { window, width, ...framing }),
      await toPng(pack(cells(pattern, depth, { window })), { width, ...framing }),
    ]) {
      const image = readPng(png);
      expect([image.width, image.height]).toEqual([width, height]);
      expect(worstError(image, (x, y) => share(rows, image, x, y))).toBeLessThanOrEqual(2);
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.oneof(smallCarpet, windowedCarpet), options, holds),
    seeded(200),
  );
});

/** The same share from exact counts, for carpets so deep that a cell is nothing to a pixel. */
function countedShare(carpet, window, { width, height }) {
  const edge = (start, length, at, pixels) => start + (length * BigInt(at)) / BigInt(pixels);
  return (px, py) => {
    const [x, right] = [px, px + 1].map((at) => edge(window.x, window.width, at, width));
    const [y, bottom] = [py, py + 1].map((at) => edge(window.y, window.height, at, height));
    const filled = carpet.count({ x, y, width: right - x, height: bottom - y });
    return Number((filled * 1_000_000n) / ((right - x) * (bottom - y))) / 1e6;
  };
}

test('a carpet far too large to draw is as accurate', async () => {
  const holds = async (pattern, depth, width, [left, top]) => {
    fc.pre(pattern.length === pattern[0].length);
    const carpet = build(Carpet, pattern, depth);
    const [x, y] = [left, top].map((part) => (carpet.width * BigInt(part)) / 101n);
    const window = { x, y, width: carpet.width / 2n, height: carpet.width / 3n };
    const image = readPng(await toPng(carpet, { window, width }));
    expect(worstError(image, countedShare(carpet, window, image))).toBeLessThanOrEqual(2);
  };
  const corner = fc.tuple(fc.nat(50), fc.nat(50));
  const [depth, width] = [fc.integer({ min: 18, max: 24 }), fc.integer({ min: 1, max: 20 })];
  await fc.assert(fc.asyncProperty(anyPattern, depth, width, corner, holds), seeded(30));
});

test.each([
  ['the carpet at depth 12', 12, patterns.carpet],
  ['a dense pattern at depth 100', 100, ['.'.padEnd(16, '#'), ...Array(15).fill('#'.repeat(16))]],
  ['the carpet at depth 1000', 1000, patterns.carpet],
])('%s is within 2 of 255', async (_, depth, pattern) => {
  const carpet = build(Carpet, pattern, depth);
  const image = readPng(await toPng(carpet, { width: 7 }));
  const whole = { x: 0n, y: 0n, width: carpet.width, height: carpet.height };
  expect(worstError(image, countedShare(carpet, whole, image))).toBeLessThanOrEqual(2);
});

test('colours mix premultiplied, so a transparent background lends no tint', async () => {
  const options = { width: 1, color: 'red', background: 'transparent' };
  const webp = await bytesOf(new Carpet(1), { format: 'webp', ...options });
  for (const image of [readPng(await toPng(new Carpet(1), options)), await readWithSharp(webp)]) {
    expect(pixel(image, 0, 0)).toEqual([255, 0, 0, Math.round((255 * 8) / 9)]);
  }
});

test('whole pixels a cell stay one bit a pixel', async () => {
  expect(await toPng(new Carpet(3), { width: 81 })).toEqual(
    await toPng(new Carpet(3), { scale: 3 }),
  );
});
