import { expect } from 'vitest';
import { drawn, expectCells, pixelsOf, press, test, wholeCarpet } from './page';

const field = (page, name) => page.getByLabel(name, { exact: true });

test('the picture follows the pattern editor, the depth and the colours', async ({ open }) => {
  const page = await open();
  await field(page, 'Depth').fill('3');
  await field(page, 'Pattern').selectOption('Saltire');
  await press(page, 'Row 1, column 2');
  await field(page, 'Columns').fill('1');
  await field(page, 'Columns').fill('4');
  const pattern = ['####', '.#.#', '#.##'];
  const pixels = await pixelsOf(page);
  const placed = wholeCarpet(pixels, pattern, 3);
  expectCells(pixels, placed);

  await field(page, 'Colour').fill('#ff0000');
  await field(page, 'Background').fill('#0000ff');
  await field(page, 'Invert').check();
  expectCells(await pixelsOf(page), { ...placed, invert: true }, { filled: 255, empty: 0 });
  await page.waitForURL(
    /#pattern=1111\/0101\/1011&depth=3&color=ff0000&background=0000ff&invert=1$/,
  );
});

test('what cannot be drawn gets a message', async ({ open }) => {
  const page = await open('#pattern=10');
  await press(page, 'Row 1, column 1');
  expect(await page.getByRole('alert').textContent()).toContain('at least one cell');
  await field(page, 'Depth').fill('1001');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toContain('from 0 to 1000');
});

test.for([
  ['#depth=3', ['27 × 27', '512', '70.2%', '1.8928']],
  ['#depth=1000&pattern=110/011', ['3¹⁰⁰⁰ × 2¹⁰⁰⁰', '1.15 × 10⁶⁰²', '8.10 × 10⁻¹⁷⁷', 'not square']],
])('%s is measured', async ([link, facts], { open }) => {
  const page = await open(link);
  expect(await page.locator('#controls dd').allTextContents()).toEqual(facts);
});

test('pointing at a cell shows its digits, and the level that removed it', async ({ open }) => {
  const page = await open('#depth=4&window=0,0,60,40');
  const point = async (x, y) => {
    await page.mouse.move(x * 20 + 10, y * 20 + 10);
    await drawn(page);
    return page.locator('#verdict, .digits dd, mark').allTextContents();
  };
  expect(await point(40, 4)).toEqual(['Removed at level 3', '1111', '1', '0011', '1']);
  expect(await point(29, 0)).toEqual(['Kept through level 4', '1002', '0000']);
});

test('every control has a name, and the keyboard reaches it', async ({ open }) => {
  const page = await open();
  const tree = await page.locator('body').ariaSnapshot();
  expect(tree).not.toMatch(/- (button|slider|spinbutton|checkbox|combobox|textbox)(?! ")/);

  const ids = await page
    .locator(':is(canvas, input, select, button)[id]')
    .evaluateAll((all) => all.map(({ id }) => id));
  const reached = [];
  for (let i = 0; i < ids.length + 2; i++) {
    await page.keyboard.press('Tab');
    reached.push(await page.evaluate(() => document.activeElement.id));
  }
  expect(reached.filter(Boolean)).toEqual(ids);

  await field(page, 'Row 1, column 1').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'Space']) {
    await page.keyboard.press(key);
  }
  await field(page, 'Depth slider').press('ArrowRight');
  await page.waitForURL(/#pattern=111\/100\/111&depth=30$/);
});
