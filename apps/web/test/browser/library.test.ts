import { fileURLToPath } from 'node:url';
import { Carpet } from '@carpet/core';
import { toPixels } from '@carpet/render/web';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect } from 'vitest';
import { draw, STANDARD, seeded } from '../../../../tests/support/oracle';
import { randomHoleLevel } from '../../../../tests/support/random';
import { read } from '../../../../tests/support/repository';
import { test } from './page';

/** A script with the library's names in scope. */
function bundled(script) {
  const names = `import { Carpet, RandomCarpet } from '@carpet/core'; import { toPixels, toTile } from '@carpet/render/web';`;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const stdin = { contents: names + script, resolveDir };
  return buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text;
}

test("the manual's three lines draw on a canvas, in a page and in a worker", async ({ open }) => {
  const [, lines] = /^```js page\n([^`]*)/m.exec(read('docs/library.md'));
  const middle = "[...canvas.getContext('2d').getImageData(200, 200, 1, 1).data]";
  const page = await open();
  await page.evaluate(
    bundled(`const canvas = document.createElement('canvas'); ${lines} self.seen = ${middle};`),
  );
  const inWorker = await page.evaluate(
    (script) =>
      new Promise((resolve) => {
        new Worker(URL.createObjectURL(new Blob([script]))).onmessage = ({ data }) => resolve(data);
      }),
    bundled(`const canvas = new OffscreenCanvas(1, 1); ${lines} postMessage(${middle});`),
  );
  expect([await page.evaluate('seen'), inWorker]).toEqual(Array(2).fill([0xdc, 0xf8, 0xf1, 255]));
});

test('a colour is accepted exactly where the browser accepts it, and is the same', async ({
  open,
}) => {
  const values = [
    '0',
    '90',
    '.5',
    '1.',
    '-3',
    '1e1',
    '50%',
    '90deg',
    '.3turn',
    'none',
    '0x8',
    '1px',
    'red',
  ];
  const value = fc.oneof(fc.constantFrom('30', '40%'), fc.constantFrom(...values));
  const parts = fc.tuple(
    fc.constantFrom('rgb', 'rgba', 'hsl', 'HSLA'),
    fc.array(value, { minLength: 3, maxLength: 3 }),
    fc.constantFrom(',', ' , ', ' ', '  ', '/'),
    fc.constantFrom('', '', ',1', ' / 100%', ' 1', ','),
  );
  const colors = fc
    .sample(parts, seeded(3000))
    .map(([name, list, gap, alpha]) => `${name}(${list.join(gap)}${alpha})`);
  const page = await open();
  const seen = await page.evaluate(
    (all) =>
      all.map((color) => {
        if (!CSS.supports('color', color)) return null;
        document.body.style.color = color;
        return getComputedStyle(document.body).color.match(/\d+/g).slice(0, 3).map(Number);
      }),
    colors,
  );
  expect(seen.filter(Boolean).length).toBeGreaterThan(200);
  for (const [index, color] of colors.entries()) {
    const drawn = () => toPixels(new Carpet(0), { color }).data;
    if (!seen[index]) expect(drawn, color).toThrow('Expected a CSS name');
    else
      expect(
        Math.max(...seen[index].map((value, i) => Math.abs(value - drawn()[i]))),
        color,
      ).toBeLessThanOrEqual(1);
  }
});

test('a seed gives the same cells in a browser', async ({ open }) => {
  const chance = { seed: 7, keep: 0.9, shuffle: true };
  const page = await open();
  await page.evaluate(
    bundled(
      `self.seen = [...toPixels(new RandomCarpet(new Carpet(3), ${JSON.stringify(chance)})).data];`,
    ),
  );
  const data = await page.evaluate('seen');
  const expected = draw(27, 27, (x, y) => !randomHoleLevel(STANDARD, 3, chance, x, y));
  expect(expected.join()).toContain('##');
  expect(draw(27, 27, (x, y) => data[4 * (27 * y + x)] === 0)).toEqual(expected);
});

test("the manual's map shows a deep carpet in Leaflet, near and far", async ({ open }) => {
  const [, lines] = /^```js map\n([^`]*)/m.exec(read('docs/library.md'));
  const page = await open();
  await page.goto('about:blank');
  await page.setContent('<div id="map" style="width: 512px; height: 512px"></div>');
  await page.addStyleTag({ content: read('apps/web/node_modules/leaflet/dist/leaflet.css') });
  await page.evaluate(
    bundled(
      `import L from 'leaflet'; const element = document.getElementById('map'); ${lines} self.shown = map;`,
    ),
  );
  const colorsAt = (...view) =>
    page.evaluate((given) => {
      self.shown.setView(...given, { animate: false });
      const tiles = [...document.querySelectorAll('.leaflet-tile-container:last-child canvas')];
      return new Set(
        tiles.flatMap((tile) => [
          ...new Uint32Array(tile.getContext('2d').getImageData(0, 0, 256, 256).data.buffer),
        ]),
      ).size;
    }, view);
  expect(await colorsAt([-128, 128], 1)).toBeGreaterThan(6);
  expect(await colorsAt([0, 64], 38)).toBeGreaterThan(6);
});
