import { Carpet } from './carpet.js';
import { CarpetError, quote } from './error.js';
import type { Int } from './integer.js';
import { limits } from './limits.js';
import type { Pattern } from './pattern.js';
import { checkBits, checkRaster, checkRow, checkSides, keyOf, type Raster } from './raster.js';
import { checkSpelling } from './spelling.js';

/** A number takes 64 times the memory of a bit. */
const MOST_ARRAY_CELLS = 2 ** 26;

type Matrix = readonly ArrayLike<number | boolean>[];

/** A raster held in memory, at one bit a cell. */
export class Grid implements Raster {
  readonly width: number;
  readonly height: number;
  /** Bytes in a row: `ceil(width / 8)`. */
  readonly stride: number;
  /**
   * `stride * height` bytes, row after row. Cell (x, y) is bit `0x80 >> (x % 8)` of byte
   * `y * stride + floor(x / 8)`; 1 is filled, and the padding at the end of a row is 0.
   */
  readonly bits: Uint8Array;

  /** An empty grid, or one over stored `bits`, which are not copied. */
  constructor(width: number, height: number, bits?: Uint8Array) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new CarpetError(
        'BAD_RASTER',
        `the grid is ${quote(width)} × ${quote(height)} cells. Expected whole numbers from 1.`,
      );
    }
    checkSides(width, height);
    this.width = width;
    this.height = height;
    this.stride = Math.ceil(width / 8);
    const length = this.stride * height;
    if (length > limits.gridBytes) {
      throw new CarpetError(
        'TOO_LARGE',
        `${width} × ${height} cells is past the limit of 1 GiB. Stream it with Carpet.view, or use a window.`,
      );
    }
    this.bits = bits ? checkBits(bits, length) : new Uint8Array(length);
  }

  /** Copies any raster, a whole carpet, or rows of 0 and 1 or of booleans. Rows with equal keys are computed once. */
  static from(source: Raster | { view(): Raster } | Matrix): Grid {
    const raster = isMatrix(source) ? rasterOf(source) : hasView(source) ? source.view() : source;
    checkRaster(raster);
    const grid = new Grid(raster.width, raster.height);
    const { bits, stride } = grid;
    const seen = new Map<string | number, number>();
    for (let y = 0; y < grid.height; y++) {
      const key = keyOf(raster, y);
      const start = key === undefined ? undefined : seen.get(key);
      if (start !== undefined) bits.copyWithin(y * stride, start, start + stride);
      else {
        bits.set(checkBits(raster.row(y), stride), y * stride);
        if (key !== undefined) seen.set(key, y * stride);
      }
    }
    return grid;
  }

  /** Whether a cell is filled; false outside the grid. */
  get(x: Int, y: Int): boolean {
    if (typeof x === 'bigint') return this.get(x < this.width && x >= 0 ? Number(x) : -1, y);
    if (typeof y === 'bigint') return this.get(x, y < this.height && y >= 0 ? Number(y) : -1);
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new CarpetError(
        'BAD_WINDOW',
        `cell is ${quote(x)},${quote(y)}. Expected whole numbers.`,
      );
    }
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside && (this.bits[y * this.stride + (x >> 3)] & (0x80 >> (x & 7))) !== 0;
  }

  /** The filled cells. */
  count(): number {
    const { bits, stride, width } = this;
    const ones = Uint8Array.from(
      { length: 256 },
      (_, byte) => byte.toString(2).replaceAll('0', '').length,
    );
    // Stored bits may have anything in their padding.
    const padding = 0xff >> (width % 8 || 8);
    let count = 0;
    for (let at = 0; at < bits.length; at++) count += ones[bits[at]];
    for (let at = stride - 1; at < bits.length; at += stride) count -= ones[bits[at] & padding];
    return count;
  }

  /** Rows of 0 and 1. */
  toArray(): number[][] {
    const { width, height } = this;
    if (width * height > MOST_ARRAY_CELLS) {
      throw new CarpetError(
        'TOO_LARGE',
        `${width} × ${height} cells is past the limit of 2^26 for an array. Use row(y), or a window.`,
      );
    }
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => Number(this.get(x, y))),
    );
  }

  /** Row `y`, as a view on `bits`. */
  row(y: number): Uint8Array {
    checkRow(y, this.height);
    return this.bits.subarray(y * this.stride, (y + 1) * this.stride);
  }
}

/** The carpet that is `size` cells wide, in memory. */
export function generate(size: Int, options?: { pattern?: Pattern }): Grid {
  // `sizes.map(generate)` passes an index, which is harmless. A pattern here would be lost.
  if (typeof options === 'string' || Array.isArray(options)) {
    throw new CarpetError(
      'BAD_OPTION',
      `the options are ${quote(options)}. Write generate(27, { pattern }).`,
    );
  }
  if (typeof options === 'object' && options) checkSpelling(options, 'pattern');
  return Grid.from(Carpet.ofSize(size, options?.pattern));
}

function hasView(source: unknown): source is { view(): Raster } {
  const { view, row } = (source ?? {}) as Record<string, unknown>;
  return typeof view === 'function' && typeof row !== 'function';
}

const isMatrix = (source: unknown): source is Matrix => Array.isArray(source);

function rasterOf(rows: Matrix): Raster {
  const width = rows[0]?.length;
  function row(y: number): Uint8Array {
    const cells = rows[y];
    if (cells?.length !== width)
      throw new CarpetError(
        'BAD_RASTER',
        `row ${y} has ${cells?.length ?? 'no'} cells. Expected ${width}, as row 0 has.`,
      );
    const bits = new Uint8Array(Math.ceil(width / 8));
    for (let x = 0; x < width; x++) {
      if (cells[x] === 1 || cells[x] === true) bits[x >> 3] |= 0x80 >> (x & 7);
      else if (cells[x] !== 0 && cells[x] !== false)
        throw new CarpetError(
          'BAD_RASTER',
          `cell ${x},${y} is ${quote(cells[x])}. Expected 0, 1, false or true.`,
        );
    }
    return bits;
  }
  if (!width)
    throw new CarpetError(
      'BAD_RASTER',
      'the array has no cells. Expected rows, such as [[1, 0], [1, 1]].',
    );
  return { width, height: rows.length, row };
}
