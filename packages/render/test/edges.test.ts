import fs from 'node:fs';
import { join } from 'node:path';
import { Carpet, parseSolidPattern, patterns, Solid } from '@carpet/core';
import { expect, vi } from 'vitest';
import { test } from '../../../tests/support/folder';
import { encode, save, saveAll, survey, toAscii, toPixels } from '../src/index';

/** The box round the corners in a binary STL. */
function boxOf(bytes) {
  const corners = Array.from(
    { length: 3 * bytes.readUInt32LE(80) },
    (_, i) => 96 + 50 * Math.floor(i / 3) + 12 * (i % 3),
  );
  return [0, 4, 8].map((axis) => {
    const values = corners.map((at) => bytes.readFloatLE(at + axis));
    return expect.closeTo(Math.max(...values) - Math.min(...values), 3);
  });
}

test.for([
  [new Solid(2), { half: true, width: '60mm' }],
  [new Solid(2, parseSolidPattern('.../.#./...|.#./###/...|.../.../...')), {}],
  [new Solid(2, parseSolidPattern('mosely')), { half: true }],
  [new Carpet(2, patterns.vicsek), { margin: 3, thickness: '4mm', width: '30mm' }],
])("a part's size is that of the box round its file, %#", async ([source, options], { folder }) => {
  const outputs = ['a.stl', 'a.3mf'].map((name) => ({ path: join(folder, name) }));
  const box = (sizes) => expect(sizes).toEqual(boxOf(fs.readFileSync(outputs[0].path)));
  for (const { millimetres } of await saveAll(source, outputs, options)) box(millimetres);
});

test("a 3MF's flags are the same in its headers and in its directory", async ({ folder }) => {
  await save(new Solid(1), join(folder, 'a.3mf'));
  const zip = fs.readFileSync(join(folder, 'a.3mf'));
  const flags = [];
  for (
    let at = zip.readUInt32LE(zip.length - 6);
    at < zip.length - 22;
    at += 46 + zip.readUInt16LE(at + 28)
  )
    flags.push([zip.readUInt16LE(at + 8), zip.readUInt16LE(zip.readUInt32LE(at + 42) + 6)]);
  expect(flags).toEqual(Array(3).fill([14, 14]));
});

test('a large sponge is warned of before it is counted', async () => {
  const stop = new AbortController();
  const options = {
    format: 'stl',
    sponge: true,
    signal: stop.signal,
    onAdvice: (line) => stop.abort(line),
  };
  const chunks = encode(new Carpet(8, patterns.vicsek), options)[Symbol.asyncIterator]();
  await expect(chunks.next()).rejects.toMatch(/this will take about/);
});

test('a survey of a solid counts its pieces, and its ways through', () => {
  expect(survey(new Solid(2))).toEqual({
    filled: 400,
    surface: 1056,
    pieces: 1,
    through: { x: true, y: true, z: true },
  });
  expect(survey(new Solid(1, parseSolidPattern('##/..|../.#')))).toEqual({
    filled: 3,
    surface: 16,
    pieces: 2,
    through: { x: true, y: false, z: false },
  });
  expect(() => survey(new Solid(1), { invert: true })).toThrow(/invert/);
});

test.for([{}, { turn: 10, tilt: 60 }])(
  'the half is in the middle of its picture, and its cut is lit apart, at %j',
  (view) => {
    const { data } = toPixels(new Solid(1), {
      ...view,
      half: true,
      width: 200,
      background: 'transparent',
    });
    const drawn = Array.from({ length: 200 * 200 }, (_, i) => i).filter((i) => data[4 * i + 3] > 0);
    for (const places of [drawn.map((i) => i % 200), drawn.map((i) => Math.floor(i / 200))])
      expect(Math.abs(Math.min(...places) + Math.max(...places) - 199)).toBeLessThanOrEqual(2);
    // Between the cut and the brightest of the other faces there are only the pixels of edges.
    const share = (from, to) =>
      drawn.filter((i) => data[4 * i] >= from && data[4 * i] <= to).length / drawn.length;
    expect([share(255, 255) > 0.2, share(195, 254) < 0.08]).toEqual([true, true]);
  },
);

test('labels put each depth under its figure', () => {
  const rows = toAscii(new Carpet(1), { depths: '0-1', labels: true, empty: '.' });
  expect(rows.trim().split('\n')).toEqual([
    '***.***',
    '***.*.*',
    '***.***',
    '.......',
    '.......',
    '***..*.',
    '*.*.**.',
    '*.*..*.',
    '*.*..*.',
    '***.***',
  ]);
  expect(() => toAscii(new Carpet(1), { labels: true })).toThrow(/Add `?depths/);
});

test('an ffmpeg that writes nothing, or has nowhere to write, leaves the old video', async ({
  folder,
  onTestFinished,
}) => {
  onTestFinished(() => vi.unstubAllEnvs());
  const [video, ffmpeg, advice] = [join(folder, 'a.mp4'), join(folder, 'ffmpeg'), []];
  fs.writeFileSync(video, 'old');
  fs.writeFileSync(ffmpeg, '#!/bin/sh\ncat > /dev/null; for last; do :; done; touch "$last"', {
    mode: 0o755,
  });
  vi.stubEnv('FFMPEG', ffmpeg);
  const saving = (width) =>
    save(new Carpet(1), video, {
      animate: 'build',
      canvas: width,
      onAdvice: (line) => advice.push(line),
    });
  await expect(saving('30x30')).rejects.toThrow(/wrote no video/);
  vi.stubEnv('TMPDIR', join(folder, 'none'));
  await expect(saving('5000x60')).rejects.toThrow(
    /cannot make a temporary folder.*no such file.*Set TMPDIR/,
  );
  expect([fs.readFileSync(video, 'utf8'), advice]).toEqual([
    'old',
    [expect.stringContaining('too small'), expect.stringContaining('too large')],
  ]);
});

test.for([
  ['png', 15_000],
  ['png', 20_000],
  ['webp', 16_000],
  ['webp', 16_384],
])('a solid as a %s of %i pixels is advised only what a solid has', async ([format, width]) => {
  const stop = new AbortController();
  const drawing = async () => {
    const chunks = encode(new Solid(1), {
      format,
      width,
      signal: stop.signal,
      onAdvice: (line) => stop.abort(new Error(line)),
    });
    for await (const _ of chunks);
  };
  await expect(drawing()).rejects.toThrow(/Use a smaller `width`\.$/);
});
