import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';
import { draw, STANDARD } from '../../../../tests/support/oracle';
import { randomHoleLevel } from '../../../../tests/support/random';
import { read } from '../../../../tests/support/repository';
import { test } from './page';

/** A script with the library's names in scope. */
function bundled(script) {
  const names = `import { Carpet, RandomCarpet } from '@carpet/core'; import { toPixels } from '@carpet/render/web';`;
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
