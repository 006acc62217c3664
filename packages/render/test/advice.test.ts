import { Carpet, patterns, RandomCarpet } from '@carpet/core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { distance } from '../../../tests/support/picture';
import { refusal } from '../../../tests/support/refusal';
import { depthFor, encode, survey, toPixels } from '../src/index';

const { carpet, triangle, vicsek } = patterns;

test.for([
  [carpet, { width: 26 }, 2],
  [carpet, { width: 27 }, 3],
  [['#', '#', '#'], { canvas: '1x27' }, 3],
  [carpet, { width: 28, margin: 1 }, 2],
  [carpet, { canvas: '1920x1080' }, 6],
  [carpet, { canvas: '54x54', scale: 2 }, 3],
  [[triangle, carpet], { width: 36 }, 4],
  [carpet, { canvas: 'A0', dpi: 600 }, 9],
  [carpet, { canvas: 'A0', dpi: 600, format: 'pdf' }, 8],
])('the depth of %j for %j is %i', ([levels, options, depth]) => {
  expect(depthFor(levels, options)).toBe(depth);
});

test('a depth needs a size to suit', () => {
  expect(() => depthFor(carpet, {})).toThrow(refusal('BAD_OPTION', '`width` or a `canvas`'));
});

/** The advice that comes before the first byte. It stops the job at its first line. */
async function firstAdvice(source, options) {
  const stop = new AbortController();
  const chunks = encode(source, {
    ...options,
    signal: stop.signal,
    onAdvice: (line) => stop.abort(line),
  });
  return chunks[Symbol.asyncIterator]()
    .next()
    .then(() => stop.signal.reason ?? '', String);
}

test.for([
  [100, { format: 'png', width: 300 }, /fades away.*`depth` 5\./],
  [9, { format: 'png' }, /too large for many viewers/],
  [7, { format: 'svg', palette: 'Sunset' }, /level 7.*`depth` 6\./],
  [8, { format: 'webp', width: 8000 }, /2\.0 GB of memory/],
  [8, { format: 'webp', width: 16383 }, /4\.3 GB of memory/],
  [10, { format: 'ascii' }, /3\.5 GB of disk/],
  [6, { format: 'png', width: 300 }, /^$/],
])('at depth %i, %j gets the advice %s', async ([depth, options, advice]) => {
  expect(await firstAdvice(new Carpet(depth), options)).toMatch(advice);
});

test('a large sponge is announced at once, and its disk once its faces are counted', {
  tags: 'sweep',
}, async () => {
  const [stop, lines] = [new AbortController(), []];
  const onAdvice = (line) => lines.push(line) === 2 && stop.abort();
  const options = { format: 'stl', sponge: true, signal: stop.signal, onAdvice };
  await expect(
    encode(new Carpet(8, vicsek), options)[Symbol.asyncIterator]().next(),
  ).rejects.toThrow();
  expect(lines.slice(0, 2)).toEqual([
    expect.stringMatching(/about \d+ seconds\./),
    expect.stringMatching(/2\.3 GB of disk/),
  ]);
});

test('so is a long survey', () => {
  const onAdvice = (line) => {
    throw new Error(line);
  };
  const random = new RandomCarpet(new Carpet(10), { keep: 0.99 });
  expect(() => survey(random, { onAdvice })).toThrow(/this will take about/);
});

test('a deep build repeats its last visible frame, and ends on the whole picture', async () => {
  const [source, options] = [new Carpet(60, vicsek), { width: 30, palette: 'ocean' }];
  const chunks = [];
  for await (const chunk of encode(source, { ...options, format: 'webp', animate: 'build' }))
    chunks.push(chunk);
  const frames = sharp(Buffer.concat(chunks), { animated: true });
  expect((await frames.metadata()).delay.reduce((sum, delay) => sum + delay)).toBe(61_000);
  const last = (await frames.ensureAlpha().raw().toBuffer()).subarray(-4 * 30 * 30);
  expect(
    distance({ width: 30, height: 30, data: last }, toPixels(source, options)),
  ).toBeLessThanOrEqual(1);
});
