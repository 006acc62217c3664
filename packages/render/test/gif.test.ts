import { Carpet } from '@carpet/core';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { anyRows, pack, seeded } from '../../../tests/support/oracle';
import { distance } from '../../../tests/support/picture';
import { Lzw } from '../src/formats/gif/lzw';
import { encode, toPixels } from '../src/index';

async function framesOf(source, options) {
  const chunks = [];
  for await (const chunk of encode(source, { format: 'gif', ...options })) chunks.push(chunk);
  const image = sharp(Buffer.concat(chunks), { animated: true }).ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const { width, pageHeight: height = info.height } = info;
  return Array.from({ length: info.height / height }, (_, i) => ({
    width,
    height,
    data: data.subarray(4 * width * height * i, 4 * width * height * (i + 1)),
  }));
}

test.for([
  { color: 'navy' },
  { color: 'fefefe' },
  { color: 'navy', background: 'transparent' },
  { color: 'teal', background: 'gold', width: 70 },
  { palette: 'ocean', scale: 9 },
])('a GIF with %j is exact', async (options) => {
  const [frame] = await framesOf(new Carpet(4), options);
  expect(distance(frame, toPixels(new Carpet(4), options))).toBe(0);
});

test('so is a GIF of any picture', () => {
  const holds = async (rows, scale) => {
    const [frame] = await framesOf(pack(rows), { scale });
    expect(distance(frame, toPixels(pack(rows), { scale }))).toBe(0);
  };
  return fc.assert(fc.asyncProperty(anyRows, fc.integer({ min: 1, max: 4 }), holds), seeded());
});

test('so is the last frame of a build', async () => {
  const options = { width: 200, color: 'navy' };
  const frames = await framesOf(new Carpet(4), { ...options, animate: 'build' });
  expect(distance(frames[4], toPixels(new Carpet(4), options))).toBe(0);
});

test('of more than 256 colours, the flat ones are exact and the rest are near', async () => {
  const options = { width: 500, palette: 'sunset' };
  const [[frame], right] = [
    await framesOf(new Carpet(5), options),
    toPixels(new Carpet(5), options),
  ];
  expect(new Set(new Int32Array(right.data.buffer)).size).toBeGreaterThan(256);
  expect([...frame.data.subarray(4 * 250 * 501).subarray(0, 3)]).toEqual([0xff, 0xe3, 0xa0]);
  expect(distance(frame, right)).toBeLessThanOrEqual(16);
});

test.for([
  [{ color: '#00000040' }, ['#00000040 is left out']],
  [{ palette: 'red,#0000ffc0' }, ['#0000ffc0 is drawn opaque']],
  [{ background: 'transparent' }, []],
])('a GIF with %j gets the advice %j', async ([options, advice]) => {
  const heard = [];
  await framesOf(new Carpet(2), { ...options, onAdvice: (line) => heard.push(line) });
  expect(heard).toEqual(advice.map((words) => expect.stringContaining(words)));
});

/** Reads codes at the widths that the standard gives them, and says how many bits follow the end code. */
function bitsAfterEnd(bytes, size) {
  const bits = [...bytes].flatMap((byte) => [...byte.toString(2).padStart(8, '0')].reverse());
  for (let at = 0, codes = 0, isFirst = true; ; ) {
    const width = Math.max(size + 1, Math.min(12, codes.toString(2).length));
    if (at + width > bits.length) return undefined;
    const code = Number.parseInt(
      bits
        .slice(at, at + width)
        .reverse()
        .join(''),
      2,
    );
    at += width;
    if (code === 2 ** size + 1) return bits.length - at;
    [codes, isFirst] = code === 2 ** size ? [code + 2, true] : [codes + Number(!isFirst), false];
  }
}

// Viewers forgive a missing end code, so no decoder of theirs would show it.
test('the end code comes last, at the width that a reader has reached', () => {
  for (const row of fc.sample(
    fc.uint8Array({ minLength: 1, maxLength: 120, max: 3, size: 'max' }),
    { seed: 1, numRuns: 500 },
  )) {
    const lzw = new Lzw(2);
    const [block] = [...lzw.add(row), ...lzw.end()];
    expect(bitsAfterEnd(block.subarray(1), 2)).toBeLessThan(8);
  }
});
