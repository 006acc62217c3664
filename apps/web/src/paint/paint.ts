import { rectOf, type View } from '../view.js';
import { sharesOf } from './shares.js';
import { spreader } from './spread.js';

/**
 * Colours each pixel by the share of its area that is filled, from a palette of 256 colours.
 * Equal rows of cells are spread across the pixels once, and equal rows of pixels are copied.
 * Returns whether the view has a filled cell, before `invert`.
 */
export function paint(
  view: View,
  invert: boolean,
  palette: Int32Array,
  pixels: Int32Array,
): boolean {
  const raster = view.carpet.view(rectOf(view));
  const [width, height] = view.spans.map((span) => span.pixels);
  const [spread, down] = [
    spreader(view.spans[0], invert, raster.height),
    sharesOf(view.spans[1], 256),
  ];
  const keyOf = (row: number): string | number => raster.rowKey?.(row) ?? row;
  const lines = new Map<string | number, Int32Array>();
  let anyFilled = false;

  function lineOf(row: number): Int32Array {
    let line = lines.get(keyOf(row));
    if (!line) {
      const bits = raster.row(row);
      anyFilled ||= bits.some(Boolean);
      line = spread(bits);
      lines.set(keyOf(row), line);
    }
    return line;
  }

  const painted = new Map<string, number>();
  const mixed = new Int32Array(Math.ceil(width / 4) * 4);
  const row = mixed.subarray(0, width);
  for (let y = 0, at = 0; y < height; y++, at += width) {
    const [upper, near, far] = [down.index[y], down.near[y], down.far[y]];
    const lower = far ? upper + 1 : upper;
    const [a, b] = [keyOf(upper), keyOf(lower)];
    const key = a === b ? `${a} ${near + far}` : `${a} ${near} ${b}`;
    const twin = painted.get(key);
    if (twin !== undefined) pixels.copyWithin(at, twin, twin + width);
    else {
      blend(lineOf(upper), near, lineOf(lower), far, palette, mixed);
      pixels.set(row, at);
      painted.set(key, at);
    }
  }
  return anyFilled;
}

/** Mixes two lines four pixels at a time: a word's even bytes in one sum, and its odd in another. */
function blend(
  upper: Int32Array,
  near: number,
  lower: Int32Array,
  far: number,
  palette: Int32Array,
  row: Int32Array,
): void {
  row.fill(palette[0]);
  for (let i = 0, words = upper.length; i < words; i++) {
    const a = upper[i];
    const b = lower[i];
    if ((a | b) === 0) continue;
    const even = (Math.imul(a & 0xff00ff, near) + Math.imul(b & 0xff00ff, far) + 0x800080) | 0;
    const odd =
      (Math.imul((a >> 8) & 0xff00ff, near) + Math.imul((b >> 8) & 0xff00ff, far) + 0x800080) | 0;
    const x = i << 2;
    row[x] = palette[(even >> 8) & 255];
    row[x + 1] = palette[(odd >> 8) & 255];
    row[x + 2] = palette[even >>> 24];
    row[x + 3] = palette[odd >>> 24];
  }
}
