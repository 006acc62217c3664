// Whole pixels a cell: nothing is mixed, so a pixel is the index of its colour.

import type { Color } from '../options/color.js';
import { type Crop, rasterOf } from '../scene/frame.js';
import type { Stack } from '../scene/layers.js';
import { AT_ONCE, type Image, wordsOf } from './image.js';

/**
 * Layers are nested. So a row starts as the background's index, and each layer flips just the bits
 * that turn the index below it into its own.
 */
export function indexedImage(
  { background, layers }: Stack,
  crop?: Crop,
  leastBits = 1,
): Image & { colors: Color[] } {
  const all = [background, ...layers.map(({ color }) => color)];
  // The filled cells come first, so that black on white is plain grey in a PNG.
  const colors = [...new Map(all.toReversed().map((color) => [`${color}`, color])).values()];
  const bits = [1, 2, 4, 8].find((count) => count >= leastBits && 2 ** count >= colors.length) ?? 8;
  const indexes = all.map((color) => colors.findIndex((other) => `${other}` === `${color}`));
  const everywhere = (index: number): number => Math.imul(index, 0xffffffff / (2 ** bits - 1));
  const rasters = layers.map(({ scene }) => rasterOf(scene, crop));
  const [{ width, height }] = rasters;
  // A coarse layer seldom changes from one row to the next.
  const latest: { key: string | number; cells: Uint8Array }[] = [];

  return {
    width,
    height,
    bits,
    colors,
    rowKey:
      rasters.length === 1
        ? rasters[0].rowKey
        : (y) => rasters.map((raster) => raster.rowKey(y)).join(),
    draw(y, row) {
      const words = wordsOf(row);
      if (bits === 1 && rasters.length === 1 && colors.length === 2) {
        row.set(rasters[0].row(y));
        for (let i = 0; i < words.length; i++) words[i] = ~words[i];
        return AT_ONCE;
      }
      words.fill(everywhere(indexes[0]));
      for (const [i, raster] of rasters.entries()) {
        const key = raster.rowKey(y);
        if (latest[i]?.key !== key) latest[i] = { key, cells: raster.row(y) };
        flip(
          latest[i].cells,
          widened(bits),
          everywhere(indexes[i] ^ indexes[i + 1]),
          bits < 4 ? row : words,
        );
      }
      return AT_ONCE;
    },
  };
}

const tables: (Uint8Array | Int32Array)[] = [];

/** For each byte of cells, its pixels with all bits set where it is filled: as bytes, or as words. */
function widened(bits: number): Uint8Array | Int32Array {
  if (tables[bits]) return tables[bits];
  const bytes = new Uint8Array(256 * bits);
  const firstPixel = 256 - (256 >> bits);
  for (let byte = 0, bit = 0; byte < 256; byte++) {
    for (let cell = 0x80; cell > 0; cell >>= 1, bit += bits) {
      if (byte & cell) bytes[bit >> 3] |= firstPixel >> (bit & 7);
    }
  }
  tables[bits] = bits < 4 ? bytes : wordsOf(bytes);
  return tables[bits];
}

function flip(
  cells: Uint8Array,
  table: Uint8Array | Int32Array,
  mask: number,
  row: Uint8Array | Int32Array,
): void {
  if (table.length === 256) {
    for (let i = 0; i < cells.length; i++) row[i] ^= table[cells[i]] & mask;
    return;
  }
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] === 0) continue;
    const at = 2 * cells[i];
    row[2 * i] ^= table[at] & mask;
    row[2 * i + 1] ^= table[at + 1] & mask;
  }
}
