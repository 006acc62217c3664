// The library's SVG, as a browser shows it.
import { Carpet, patterns } from '@carpet/core';
import { toSvg } from '@carpet/render/web';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { test } from './page';

/** The share of ink in the last picture of a page, which is black on white. */
async function inkOf(page, ...pictures) {
  await page.goto('about:blank');
  await page.setContent(pictures.join(''));
  const { data } = PNG.sync.read(await page.locator('svg').last().screenshot());
  return (
    data.reduce((sum, value, i) => sum + (i % 4 === 1 ? 255 - value : 0), 0) /
    255 /
    (data.length / 4)
  );
}

test.for([
  ['vicsek', 6, 5 / 9],
  ['carpet', 7, 8 / 9],
  ['vicsek', 9, 5 / 9],
  ['carpet', 8, 8 / 9],
])('%s at depth %i keeps its ink in 400 pixels', async ([name, depth, density], { open }) => {
  const ink = await inkOf(await open(), toSvg(new Carpet(depth, patterns[name]), { width: 400 }));
  expect(Math.abs(ink / density ** depth - 1)).toBeLessThan(0.12);
});

test.for([
  [{ color: 'red' }, {}],
  [{}, {}],
  [{ color: 'red', background: 'transparent' }, { background: 'transparent' }],
])('a compact SVG draws after a hidden one: %j', async ([first, second], { open }) => {
  const [hidden, shown] = [first, second].map((ink) =>
    toSvg(new Carpet(8), { width: 400, ...ink }),
  );
  const ink = await inkOf(await open(), `<div hidden>${hidden}</div>`, shown);
  expect(ink).toBeCloseTo((8 / 9) ** 8, 1);
});
