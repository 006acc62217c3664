import type { Span } from '../view.js';
import { sharesOf } from './shares.js';

/**
 * Returns a function that spreads a packed row of cells across the pixels. It gives a byte for
 * each pixel's filled share, and four bytes to a word. It may be called `most` times.
 */
export function spreader(
  span: Span,
  invert: boolean,
  most: number,
): (bits: Uint8Array) => Int32Array {
  const { index, near, far } = sharesOf(span, 255);
  // Each pixel's share for the four ways in which its two cells can be filled.
  const table = new Uint8Array(span.pixels * 4);
  const blank = new Uint8Array(Math.ceil(span.pixels / 4) * 4);
  // For each byte of cells, where the pixels that start in it end.
  const ends = new Int32Array(Math.ceil(span.count / 8));
  for (let x = 0; x < span.pixels; x++) {
    for (let pair = 0; pair < 4; pair++) {
      table[4 * x + (invert ? 3 - pair : pair)] = (pair >> 1) * near[x] + (pair & 1) * far[x];
    }
    blank[x] = table[4 * x];
    ends[index[x] >> 3] = x + 1;
  }

  // One allocation for all lines is much quicker than one each.
  const store = new Uint8Array(blank.length * most);
  let used = 0;

  return (bits) => {
    const line = store.subarray(used * blank.length, ++used * blank.length);
    line.set(blank);
    for (let byte = 0, from = 0; byte < ends.length; from = ends[byte++]) {
      const cells = (bits[byte] << 1) | (byte + 1 < bits.length ? bits[byte + 1] >> 7 : 0);
      if (cells === 0) continue;
      for (let x = from, to = ends[byte]; x < to; x++) {
        line[x] = table[4 * x + ((cells >> (~index[x] & 7)) & 3)];
      }
    }
    return new Int32Array(store.buffer, line.byteOffset, line.length / 4);
  };
}
