import { launch } from 'puppeteer-core';
import { expect } from 'vitest';
import { sh } from '../../../../tests/support/repository';
import { address, test } from './page';

test('in Firefox, the page draws, edits, undoes and goes to level 1000', async () => {
  const executablePath =
    process.env.FIREFOX ?? sh('command -v firefox-esr || command -v firefox').trim();
  const browser = await launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    await page.setViewport({ width: 1200, height: 800 });
    await page.goto(`${address}#palette=ocean`);
    const shows = (text) =>
      page.waitForFunction((words) => document.body.textContent.includes(words), {}, text);
    const colors = () =>
      page.$eval('canvas', (canvas) => {
        const { data } = canvas.getContext('2d').getImageData(400, 0, 800, 800);
        return new Set(new Int32Array(data.buffer)).size;
      });
    await shows('Drawn to level 6');
    // The background, the filled cells, and six levels of holes.
    expect(await colors()).toBe(8);

    await page.click('#cells button');
    await shows('1.7712');
    await page.click('#undo');
    await shows('1.8928');
    await page.click('#dive');
    await shows('Level 1000 is the bottom.');
    expect(await colors()).toBeGreaterThan(4);
    await page.select('#view', 'menger');
    await shows('2.7268');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.waitForSelector('#carpet:not([aria-busy])');
    expect(await colors()).toBeGreaterThan(100);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
