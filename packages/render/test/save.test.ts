import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { Carpet } from '@carpet/core';
import { describe, expect, vi } from 'vitest';
import { test } from '../../../tests/support/folder';
import { standard, stars } from '../../../tests/support/oracle';
import { refusal } from '../../../tests/support/refusal';
import { encode, save, saveAll } from '../src/index';
import { bytesOf } from './decode';

const carpet = new Carpet(2);
const text = stars(standard(9));
const read = (path) => fs.readFileSync(path, 'utf8');

test('the extension, in any case, gives the format, unless one is named', async ({ folder }) => {
  const formats = {
    'a.txt': 'ascii',
    'a.SVG': 'svg',
    'a.Png': 'png',
    'a.pbm': 'pbm',
    'a.webp': 'webp',
  };
  for (const [name, format] of Object.entries(formats)) {
    await save(carpet, join(folder, name));
    expect(fs.readFileSync(join(folder, name))).toEqual(await bytesOf(carpet, { format }));
  }
  await save(carpet, join(folder, 'a.Png'), { format: 'ascii' });
  expect(read(join(folder, 'a.Png'))).toBe(text);
  await expect(save(carpet, join(folder, 'a.jpg'))).rejects.toEqual(refusal('BAD_OPTION', '.png'));
});

test('an overwritten file keeps its mode, and a link stays a link', async ({ folder }) => {
  const [file, link, dangling] = ['file', 'link.txt', 'dangling.txt'].map((name) =>
    join(folder, name),
  );
  fs.writeFileSync(file, 'old', { mode: 0o640 });
  fs.symlinkSync('file', link);
  fs.symlinkSync('new', dangling);
  await saveAll(carpet, [{ path: link }, { path: dangling }]);
  expect([read(file), read(join(folder, 'new'))]).toEqual([text, text]);
  expect(fs.statSync(file).mode & 0o777).toBe(0o640);
  expect([link, dangling].map((path) => fs.readlinkSync(path))).toEqual(['file', 'new']);
});

test('a FIFO is written, not replaced', async ({ folder }) => {
  const fifo = join(folder, 'fifo.txt');
  execFileSync('mkfifo', [fifo]);
  const [got] = await Promise.all([fs.promises.readFile(fifo, 'utf8'), save(carpet, fifo)]);
  expect([got, fs.statSync(fifo).isFIFO()]).toEqual([text, true]);
});

describe('a failure leaves the old file, and nothing else', () => {
  const abort = (at) => {
    const controller = new AbortController();
    const onProgress = (done) => done >= at && controller.abort();
    return { signal: controller.signal, onProgress };
  };
  const broken = {
    width: 8,
    height: 5000,
    row: (y) => (y < 4000 ? Uint8Array.of(y) : undefined),
  };
  const aborted = expect.objectContaining({ name: 'AbortError' });
  test.for([
    ['an abort before the start', carpet, [], { signal: AbortSignal.abort() }, aborted],
    ['an abort half way', new Carpet(8), [], abort(0.5), aborted],
    ['an abort in the second output', new Carpet(8), ['b.png'], abort(0.7), aborted],
    ['a raster that fails', broken, [], {}, refusal('BAD_RASTER')],
    ['a missing folder', carpet, ['none/b.txt'], {}, refusal('WRITE_FAILED', 'does not exist')],
    ['a second output past a limit', new Carpet(9), ['b.webp'], {}, refusal('TOO_LARGE')],
    ['two names for one place', carpet, ['./a.txt'], {}, refusal('BAD_OPTION', 'two outputs')],
  ])('%s', async ([, source, others, options, error], { folder }) => {
    fs.writeFileSync(join(folder, 'a.txt'), 'old');
    const outputs = ['a.txt', ...others].map((name) => ({ path: `${folder}/${name}` }));
    await expect(saveAll(source, outputs, options)).rejects.toEqual(error);
    expect([fs.readdirSync(folder), read(join(folder, 'a.txt'))]).toEqual([['a.txt'], 'old']);
  });
});

test('an option need suit only one of several outputs', async ({ folder }) => {
  const outputs = ['a.txt', 'a.png'].map((name) => ({ path: join(folder, name) }));
  expect(await saveAll(carpet, outputs, { width: 20, filled: '#' })).toEqual([
    { format: 'ascii', width: 9, height: 9, bytes: 90 },
    { format: 'png', width: 20, height: 20, bytes: fs.statSync(outputs[1].path).size },
  ]);
});

test.for(['ascii', 'blocks', 'pbm', 'png', 'svg', 'webp', 'gif'])(
  'progress for %s rises to 1',
  async (format) => {
    const seen = [];
    await bytesOf(new Carpet(6), { format, onProgress: (done) => seen.push(done) });
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect([seen[0] >= 0, seen.at(-1)]).toEqual([true, 1]);
  },
);

test.for(['ascii', 'pbm', 'png'])('%s is made only as fast as it is read', async (format) => {
  let rows = 0;
  const view = new Carpet(15, ['#.', '##']).view();
  const row = (y) => {
    rows++;
    return view.row(y);
  };
  for await (const chunk of encode({ ...view, row }, { format })) if (chunk.length > 1000) break;
  expect(rows).toBeGreaterThan(0);
  expect(rows).toBeLessThan(view.height * 0.9);
});

test.for([
  ['png', new Carpet(19, ['#.', '##']), {}, /minutes.*`window`/],
  ['webp', new Carpet(0), { scale: 16383 }, /2\.4 GB.*use PNG/],
  [
    'ascii',
    new Carpet(16, ['#.', '##']),
    { window: { x: 0, y: 0, width: 65000, height: 65000 } },
    /seconds/,
  ],
])('a costly %s says so before it starts', async ([format, source, options, words]) => {
  const controller = new AbortController();
  const onAdvice = (advice) => advice.startsWith('this will take') && controller.abort(advice);
  const onProgress = (done) => expect(done).toBe(0);
  const run = { format, signal: controller.signal, onAdvice, onProgress, ...options };
  await expect(bytesOf(source, run)).rejects.toMatch(words);
});

test.for([1, 1000, 5000])('shrinking a raster to %i pixels stops when told', async (width) => {
  const controller = new AbortController();
  const view = new Carpet(10).view();
  let rows = 0;
  const row = (y) => {
    if (++rows === 10) controller.abort();
    return view.row(y);
  };
  const options = { format: 'png', width, signal: controller.signal };
  await expect(bytesOf({ ...view, row }, options)).rejects.toThrow(/abort/);
  expect(rows).toBe(10);
});

test('a write that takes only part of a chunk is finished', async ({ folder }) => {
  const short = vi
    .spyOn(fs, 'writev')
    .mockImplementation((fd, [first], done) => done(null, fs.writeSync(fd, first.subarray(0, 7))));
  await save(carpet, join(folder, 'a.txt')).finally(() => short.mockRestore());
  expect(read(join(folder, 'a.txt'))).toBe(text);
});
