import { Carpet } from '@carpet/core';
import { expect, test } from 'vitest';
import { refusal } from '../../../tests/support/refusal';
import { encode, frame, toAscii, toBlocks, toPng, toSvg } from '../src/index';

const window = (width, height) => ({ x: 0, y: 0, width, height });

test.each([
  ['ascii', { scale: 0 }, '`scale` is 0'],
  ['ascii', { scale: 1.5 }, '`scale` is 1.5'],
  ['ascii', { margin: -1 }, '`margin` is -1'],
  ['ascii', { margin: '2' }, '`margin` is "2"'],
  ['ascii', { invert: 'no' }, '`invert` is "no"'],
  ['ascii', { filled: 'a\nb' }, 'without a line end'],
  ['ascii', { color: 'red' }, '`color` does nothing'],
  ['ascii', { colour: 'red' }, '`colour` does nothing'],
  ['blocks', { filled: '#' }, '`filled` does nothing'],
  ['pbm', { width: 10 }, '`width` does nothing'],
  ['png', { outline: true }, '`outline` does nothing'],
  ['png', { width: 0 }, '`width` is 0'],
  ['png', { width: 10.5 }, '`width` is 10.5'],
  ['png', { width: '10ft' }, '180mm'],
  ['png', { width: 10, scale: 2 }, 'Give only one'],
  ['png', { dpi: 0 }, '`dpi` is 0'],
  ['png', { background: 'constructor' }, '`background` is "constructor"'],
  ['png', { signal: {} }, 'an AbortSignal'],
  ['webp', { dpi: 300 }, '`dpi` does nothing'],
  ['svg', { dpi: 300 }, '`dpi` does nothing'],
  ['svg', { outline: true, background: 'red' }, '`background` does nothing'],
  ['svg', { color: '"/><script>' }, 'a CSS name'],
  ['svg', { color: 'rgb(1,2,3)x' }, 'a CSS name'],
  ['svg', { color: '1 2 3' }, 'a CSS name'],
  ['svg', { color: 'rgb(1,2)' }, 'a CSS name'],
  ['svg', { color: '#12345' }, 'a CSS name'],
  ['svg', { color: 'hsl(green 100% 50%)' }, 'a CSS name'],
  ['svg', { color: 'hsl(120,1,0.5)' }, 'a CSS name'],
  ['svg', { background: 'rgb(0x80,0,0)' }, 'a CSS name'],
  ['svg', { palette: 'red,rgb(1px 2em 3x)' }, 'colours'],
  ['svg', { width: '1mm" onload="x' }, '180mm'],
  ['stl', { width: `0.${'0'.repeat(50)}1mm` }, 'under a nanometre'],
  ['jpeg', {}, 'one of ascii, blocks, svg, png, pbm, webp'],
])('%s refuses %j', (format, options, words) => {
  expect(() => encode(new Carpet(1), { format, ...options })).toThrow(refusal('BAD_OPTION', words));
});

test.each([
  ['ascii', 20, {}, '1000000 a side'],
  ['png', 1000, {}, '`window`'],
  ['png', 1, { scale: 1_000_000 }, 'smaller `scale`'],
  ['pbm', 1, { margin: 2 ** 52 }, '1000000 a side'],
  ['ascii', 11, {}, '4 GiB'],
  ['blocks', 11, {}, '4 GiB'],
  ['ascii', 9, { filled: 'twelve bytes' }, '4 GiB'],
  ['pbm', 12, {}, '4 GiB'],
  ['webp', 9, {}, '16383 a side'],
  ['svg', 13, {}, '1000000 a side'],
  ['svg', 9, { outline: true }, '2^26 cells'],
  ['svg', 9, { window: window(8193, 8192) }, '2^26 cells'],
  ['pdf', 1, { width: `1${'0'.repeat(25)}mm` }, '381 km'],
  ['pdf', 1, { canvas: 'A4', scale: 2 ** 52 }, 'smaller `scale`'],
  ['pdf', 1, { outline: true, stroke: `1${'0'.repeat(25)}` }, 'smaller `stroke`'],
  ['svg', 1, { canvas: `1${'0'.repeat(25)}x1mm` }, 'smaller `canvas`'],
  ['dxf', 1, { width: `1${'0'.repeat(25)}mm` }, '381 km'],
  ['stl', 1, { thickness: `1${'0'.repeat(40)}mm` }, 'smaller `thickness`'],
  ['png', 2, { width: 16385 }, '2^28 pixels'],
  ['png', 2, { width: '1000000in' }, '1000000 a side'],
])('%s at depth %i with %j is past a limit', (format, depth, options, words) => {
  expect(() => encode(new Carpet(depth), { format, ...options })).toThrow(
    refusal('TOO_LARGE', words),
  );
});

test('a text too long for a string is refused before it is made', () => {
  expect(() => toAscii(new Carpet(10))).toThrow(refusal('TOO_LARGE', 'encode or save'));
});

test('a window outside the source is refused with its size', () => {
  for (const source of [new Carpet(2), new Carpet(2).view()]) {
    for (const outside of [window(10, 1), window(0, 1), { ...window(1, 1), x: -1 }]) {
      expect(() => frame(source, { window: outside })).toThrow(refusal('BAD_WINDOW', '9 × 9'));
    }
  }
});

test('what is not a raster is refused by every function', async () => {
  const short = { width: 9, height: 1, row: () => new Uint8Array(1) };
  for (const source of [undefined, 27, { width: 0, height: 1, row() {} }, short]) {
    for (const draw of [toAscii, toBlocks, toSvg]) {
      expect(() => draw(source)).toThrow(refusal('BAD_RASTER'));
    }
    await expect(toPng(source)).rejects.toEqual(refusal('BAD_RASTER'));
  }
});
