import { rectOf, type Span, type View } from './view.js';

/** A cell is at least a pixel, so a pixel lies on at most two: these are its shares of 256. */
interface Shares {
  index: Int32Array;
  near: Uint16Array;
  far: Uint16Array;
}

/**
 * Colours each pixel by the share of its area that is filled, from a palette of 257 colours.
 * Equal rows of cells are spread across the pixels once, and equal rows of pixels are copied.
 * Returns whether the view has a filled cell, before `invert`.
 */
export function paint(
  view: View,
  invert: boolean,
  palette: Uint32Array,
  pixels: Uint32Array,
): boolean {
  const raster = view.carpet.view(rectOf(view));
  const [across, down] = view.spans.map(sharesOf);
  const [width, height] = view.spans.map((span) => span.pixels);
  const keyOf = (row: number): string | number => raster.rowKey?.(row) ?? row;
  const lines = new Map<string | number, Uint16Array>();
  // With a spare byte, since each cell is read with the next.
  const bits = new Uint8Array((raster.width >> 3) + 2);
  let anyFilled = false;

  function lineOf(row: number): Uint16Array {
    let line = lines.get(keyOf(row));
    if (!line) {
      bits.set(raster.row(row));
      anyFilled ||= bits.some(Boolean);
      line = spread(bits, invert ? 3 : 0, across);
      lines.set(keyOf(row), line);
    }
    return line;
  }

  const painted = new Map<string, number>();
  for (let y = 0, at = 0; y < height; y++, at += width) {
    const [upper, near, far] = [down.index[y], down.near[y], down.far[y]];
    const lower = far ? upper + 1 : upper;
    const [a, b] = [keyOf(upper), keyOf(lower)];
    const key = a === b ? `${a} ${near + far}` : `${a} ${near} ${b}`;
    const twin = painted.get(key);
    if (twin !== undefined) pixels.copyWithin(at, twin, twin + width);
    else {
      blend([lineOf(upper), lineOf(lower)], [near, far], palette, pixels.subarray(at, at + width));
      painted.set(key, at);
    }
  }
  return anyFilled;
}

function sharesOf({ count, offset, cell, pixels }: Span): Shares {
  const index = new Int32Array(pixels);
  const [near, far] = [new Uint16Array(pixels), new Uint16Array(pixels)];
  for (let p = 0; p < pixels; p++) {
    const i = Math.max(0, Math.min(count - 1, Math.floor((p - offset) / cell)));
    // How much of the pixel lies before the start of a cell.
    const before = (next: number): number =>
      Math.round(256 * Math.max(0, Math.min(1, offset + Math.min(next, count) * cell - p)));
    index[p] = i;
    near[p] = before(i + 1) - before(i);
    far[p] = before(i + 2) - before(i + 1);
  }
  return { index, near, far };
}

function spread(bits: Uint8Array, flip: number, { index, near, far }: Shares): Uint16Array {
  const line = new Uint16Array(index.length);
  for (let x = 0; x < line.length; x++) {
    const i = index[x];
    const pair = (((bits[i >> 3] << 8) | bits[(i >> 3) + 1]) >> (14 - (i & 7))) ^ flip;
    line[x] = ((pair >> 1) & 1) * near[x] + (pair & 1) * far[x];
  }
  return line;
}

function blend(
  [upper, lower]: Uint16Array[],
  [near, far]: number[],
  palette: Uint32Array,
  row: Uint32Array,
): void {
  for (let x = 0; x < row.length; x++) {
    row[x] = palette[(upper[x] * near + lower[x] * far + 128) >> 8];
  }
}
