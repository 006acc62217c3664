// Reads our output with decoders that share no code with it.
import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { draw } from '../../../tests/support/oracle';
import { encode } from '../src/index';

export async function bytesOf(source, options) {
  const chunks = [];
  for await (const chunk of encode(source, options)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Images are `{ width, height, data }`, with four bytes a pixel. */
export const readPng = (bytes) => PNG.sync.read(Buffer.from(bytes));

export async function readWithSharp(bytes) {
  const { data, info } = await sharp(Buffer.from(bytes))
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export function readSvg(text, zoom = 1) {
  const options = { fitTo: { mode: 'zoom', value: zoom }, font: { loadSystemFonts: false } };
  return readPng(new Resvg(String(text), options).render().asPng());
}

export const pixel = ({ width, data }, x, y) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];

/** Opaque black is `#`, opaque white is `.`, and anything else is `?`. */
export function cellsOf({ width, height, data }) {
  const words = new Uint32Array(Uint8Array.from(data).buffer);
  const [black, white] = new Uint32Array(Uint8Array.of(0, 0, 0, 255, 255, 255, 255, 255).buffer);
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (const word of words.subarray(y * width, (y + 1) * width)) {
      row += word === black ? '#' : word === white ? '.' : '?';
    }
    return row;
  });
}

export function readPbm(bytes) {
  const [header, width, height] = /^P4\n(\d+) (\d+)\n/.exec(bytes.toString('latin1', 0, 30));
  const stride = Math.ceil(width / 8);
  if (bytes.length !== header.length + stride * height) throw new Error('wrong PBM length');
  return draw(
    width,
    height,
    (x, y) => bytes[header.length + y * stride + (x >> 3)] & (128 >> (x % 8)),
  );
}

export function readBlocks(text) {
  const lines = String(text).split('\n').slice(0, -1);
  return draw(lines[0].length, lines.length * 2, (x, y) =>
    (y % 2 ? '▄█' : '▀█').includes(lines[y >> 1][x]),
  );
}
