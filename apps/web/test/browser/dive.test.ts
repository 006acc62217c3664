import { expect } from 'vitest';
import { drawn, enter, field, PHONE, pixelsOf, press, test } from './page';

const levelOf = async (page) =>
  Number(await drawn(page).then(() => field(page, 'Level').inputValue()));

/** There are both colours in what the panel leaves free. */
async function expectCarpet(page) {
  const { data, width, height } = await pixelsOf(page);
  const panel = await page.locator('#panel').boundingBox();
  const [left, bottom] = panel.width > width * 0.9 ? [0, panel.y] : [panel.x + panel.width, height];
  const reds = data.filter(
    (_, i) => i % 4 === 0 && (i >> 2) % width > left && i >> 2 < bottom * width,
  );
  expect([reds.some((red) => red < 135), reds.some((red) => red > 135)]).toEqual([true, true]);
}

test.for([
  ['a desktop', { viewport: { width: 1920, height: 1080 } }],
  ['a phone', PHONE],
])('on %s, + never goes blank, and the last level leads on', async ([, options], { open }) => {
  const page = await open('', options);
  for (const presses of [3, 2, 50]) {
    await page.evaluate(
      (count) => Array.from({ length: count }, () => document.querySelector('#zoom-in').click()),
      presses,
    );
    await expectCarpet(page);
  }
  expect(await levelOf(page)).toBe(20);
  await press(page, 'Go deeper');
  expect(await levelOf(page)).toBeGreaterThan(20);
  await expectCarpet(page);
});

test('the wheel steers out of the largest hole', async ({ open }) => {
  const page = await open('#depth=1000');
  await page.mouse.move(760, 400);
  for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, -400);
  expect(await levelOf(page)).toBeGreaterThan(37);
  await expectCarpet(page);
});

test('from inside a hole, one press finds the carpet', async ({ open }) => {
  const page = await open('#depth=100&window=3^99+3^50,3^99+3^50,90,90');
  await press(page, 'Find carpet');
  await expectCarpet(page);
});

test('Dive flies to level 1000, and any input stops it', async ({ open }) => {
  const page = await open();
  await press(page, 'Dive');
  await page.waitForFunction(() => document.querySelector('#level').value > 6);
  await page.keyboard.press('a');
  const stopped = await levelOf(page);
  await page.waitForTimeout(1000);
  expect(await levelOf(page)).toBe(stopped);
  await press(page, 'Dive');
  await page.getByText('Level 1000 is the bottom.').waitFor();
  await expectCarpet(page);
});

test('with reduced motion it goes there at once, and any level can be typed', async ({ open }) => {
  const page = await open('', { reducedMotion: 'reduce' });
  await press(page, 'Dive');
  expect(await levelOf(page)).toBe(1000);
  for (const level of [77, 500]) {
    await enter(page, 'Level', `${level}`);
    expect(await levelOf(page)).toBe(level);
    await expectCarpet(page);
  }
});
