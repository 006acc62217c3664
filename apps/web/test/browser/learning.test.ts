import fs from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { standard, stars } from '../../../../tests/support/oracle';
import { ROOT, read } from '../../../../tests/support/repository';
import { field, press, test } from './page';

const PAGE = 'exercise.html';
const idle = (page) => page.locator('#stop[aria-disabled=true]').waitFor({ timeout: 200_000 });
const text = (page, selector) => page.locator(selector).textContent();
const verdicts = (page) => page.locator('#verdicts td:nth-child(2)').allTextContents();
const source = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');

async function write(page, language, program) {
  await field(page, 'Language').selectOption(language);
  await page.locator('.cm-content').fill(program);
}

async function act(page, name) {
  await press(page, name);
  await idle(page);
}

test.for([
  [
    'JavaScript',
    'for (;;);',
    'function f() { f(); }\nf();',
    "for (;;) console.log('*'.repeat(99));",
    '0;\nnope();',
    'let a;\n)(',
  ],
  [
    'Python',
    'while True: pass',
    'def f(): f()\nf()',
    "while True: print('*' * 99)",
    '0\nnope()',
    'a = 1\n)(',
  ],
])(
  'in %s, every runaway gets its verdict, and the next run works',
  async ([language, loop, recursion, flood, crash, broken], { open }) => {
    const page = await open(PAGE);
    for (const [program, verdict, words, marked] of [
      [recursion, 'runtime error', 'base case'],
      [flood, 'output limit', 'far more than the answer'],
      [crash, 'runtime error', 'At line 2, the name nope', 'nope()'],
      [broken, undefined, 'At line 2, the compiler says', ')('],
      [loop, 'time limit', 'never ends'],
    ]) {
      await write(page, language, program);
      await act(page, 'Run');
      expect([(await verdicts(page))[0], await text(page, '#conclusion')]).toEqual([
        verdict,
        expect.stringContaining(words),
      ]);
      if (marked) expect(await text(page, '.marked.error')).toContain(marked);
    }
    await act(page, 'Trace');
    expect(await text(page, '#trace-notes')).toContain('The trace is cut');

    await write(page, language, language === 'Python' ? loop : '/(a+)+b/.test("a".repeat(99))');
    await press(page, 'Run');
    await page.getByText('Running…').waitFor();
    await act(page, 'Stop');
    expect(await text(page, '#status')).toBe('Stopped.');
    await field(page, 'Program').selectOption('tripling');
    await act(page, 'Run');
    expect(await verdicts(page)).toEqual(Array(7).fill('accepted'));
  },
);

test.for(['JavaScript', 'Python'])(
  'each example in %s traces to the right picture, and spares the draft',
  async (language, { open }) => {
    const page = await open(PAGE);
    await write(page, language, 'mine');
    for (const example of ['fill', 'topDown', 'bottomUp', 'ranges', 'tripling']) {
      await field(page, 'Program').selectOption(example);
      await act(page, 'Trace');
      await field(page, 'Step of the trace').press('End');
      const shown = await page
        .locator('#printed canvas')
        .evaluate((canvas) =>
          Array.from(
            { length: 81 },
            (_, i) =>
              canvas
                .getContext('2d')
                .getImageData((i % 9) * 72 + 36, Math.floor(i / 9) * 72 + 36, 1, 1).data[2],
          ),
        );
      expect(shown.map((blue) => (blue < 128 ? '#' : '.')).join('')).toBe(standard(9).join(''));
      expect([
        await text(page, '#trace-notes'),
        await page.locator('#watch-wrong').isVisible(),
      ]).toEqual(['', false]);
    }
    await field(page, 'Program').selectOption('fill');
    await act(page, 'Trace');
    await page.locator('#sheet canvas').waitFor();
    await field(page, 'Step of the trace').press('End');
    const box = await page.locator('#sheet canvas').boundingBox();
    await page
      .locator('#sheet canvas')
      .click({ position: { x: (box.width * 7.5) / 9, y: (box.height * 3.5) / 9 } });
    expect(await text(page, '#line')).toMatch(/^page\[y\]\[x\] = '\*'/);
    expect(await page.locator('#stack li').allTextContents()).toEqual([
      'the program',
      'draw(x=0, y=0, side=9)',
      'draw(x=6, y=3, side=3)',
      'draw(x=7, y=3, side=1)',
    ]);
    await press(page, 'draw(x=0, y=6, side=3)');
    await press(page, 'Step over');
    await press(page, 'Step');
    expect(await page.locator('#stack li').count()).toBe(2);
    await press(page, 'Back');
    expect(await page.locator('#stack li').count()).toBe(3);
    await press(page, 'Play');
    await page.locator('#stack li').nth(3).waitFor();

    await page.reload();
    expect(await source(page)).toBe('mine');
  },
);

test('a draft of version 1 opens, each language has its own, and none needs storage', async ({
  open,
}) => {
  const page = await open(PAGE);
  await page.evaluate(() =>
    localStorage.setItem('carpet.draft.python', '{"version":1,"text":"# 별\\nprint(1)"}'),
  );
  await page.reload();
  await write(page, 'JavaScript', 'two');
  expect(await page.evaluate(() => localStorage.getItem('carpet.draft.javascript'))).toBe(
    '{"version":1,"text":"two"}',
  );
  await field(page, 'Language').selectOption('Python');
  expect(await source(page)).toBe('# 별\nprint(1)');

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('denied') }),
  );
  await page.reload();
  await write(page, 'JavaScript', "console.log('<img src=x>')");
  await act(page, 'Run');
  expect(await text(page, '#draft-note')).toContain('keeps no drafts');
  expect([await text(page, '#conclusion'), await page.locator('main img').count()]).toEqual([
    expect.stringContaining('<img'),
    0,
  ]);
});

test('an output from elsewhere is checked at its own size, which can be corrected', async ({
  open,
}) => {
  const page = await open(PAGE);
  await field(page, 'Output').fill(stars(standard(9)).replace(/ +/g, ' '));
  expect(await text(page, '#pasted-result')).toContain('Each run of spaces has become one');
  const buffer = Buffer.from(`\ufeff${stars(standard(81)).replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.setInputFiles('#file', { name: 'out.txt', mimeType: 'text/plain', buffer });
  await page.getByText('All 81 × 81 cells match.').waitFor();
  await page.selectOption('#pasted-size', '243');
  expect([
    await text(page, '#pasted-result'),
    await page.locator('#pasted-result canvas').count(),
  ]).toEqual([expect.stringContaining('for size 81, not 243'), 2]);
});

test.for([
  ['light', 'en-US', 1280, 'Level 1 removes it'],
  ['dark', 'ko-KR', 390, '1단계에서 지워집니다'],
])(
  'in %s and %s at %i pixels, keys alone do it all, and axe finds nothing serious',
  async ([colorScheme, locale, width, digits], { open }) => {
    const page = await open(PAGE, { colorScheme, locale, viewport: { width, height: 800 } });
    async function reach(selector, ...keys) {
      for (
        let tabs = 0;
        !(await page
          .locator(selector)
          .first()
          .evaluate((each) => each === document.activeElement));
        tabs++
      ) {
        expect(tabs).toBeLessThan(40);
        await page.keyboard.press('Escape');
        await page.keyboard.press('Tab');
      }
      for (const key of keys) await page.keyboard.press(key);
    }
    await reach('#next-hint', 'Enter');
    expect(await page.locator('#hints li').count()).toBe(1);
    await reach('#stages canvas', 'ArrowRight', 'ArrowDown', 'Enter');
    expect(await text(page, '#digits')).toContain(digits);
    await reach('#language', 'ArrowDown');
    await reach('#run', 'Enter');
    await idle(page);
    await reach('#to-wrong', 'Enter');
    await idle(page);
    expect(await text(page, '#line')).toContain('console.log');

    await page.evaluate(
      fs.readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'),
    );
    const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
    expect(
      violations
        .filter(({ impact }) => /serious|critical/.test(impact))
        .map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await page.selectOption('#tongue', locale === 'ko-KR' ? 'en' : 'ko');
    expect(await text(page, '#conclusion')).toContain(
      locale === 'ko-KR' ? 'Holes are missing' : '구멍이 없습니다',
    );
  },
);

test('the two pages link to each other, and each loads only its own', async ({ open }) => {
  const page = await open();
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(await fetched()).toEqual([]);
  await page.getByRole('link', { name: 'Exercise' }).click();
  await page.getByRole('link', { name: 'Explore the carpet' }).waitFor();
  expect((await fetched()).join()).not.toContain('pyodide');
  const files = [
    'exercise.html',
    ...fs.readdirSync(`${ROOT}apps/web/dist/assets`).map((name) => `assets/${name}`),
  ];
  expect(
    files.reduce((sum, name) => sum + gzipSync(read('apps/web/dist', name)).length, 0),
  ).toBeLessThan(300_000);
});
