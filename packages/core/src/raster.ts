import { CarpetError, quote } from './error.js';
import { type Int, toBigInt } from './integer.js';
import { limits } from './limits.js';
import { words } from './words.js';

/** Rows of bits: what a carpet hands out, and all that an encoder needs to know. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  /** `ceil(width / 8)` bytes, high bit first; 1 is filled, and padding bits are 0. Read only. */
  row(y: number): Uint8Array;
  /** Equal keys promise equal rows, so that work on a row can be reused. */
  rowKey?(y: number): string | number;
}

/** A rectangle of cells. (0, 0) is the top left; x grows to the right. */
export interface Rect {
  x: Int;
  y: Int;
  width: Int;
  height: Int;
}

/** A rectangle after validation. */
export type Box = Record<keyof Rect, bigint>;

export function toBox(rect: Rect): Box {
  const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((name) =>
    toBigInt(rect?.[name], `window ${name}`, 'BAD_WINDOW'),
  );
  if (width < 0n || height < 0n) {
    throw new CarpetError(
      'BAD_WINDOW',
      words`the window is ${width} × ${height} cells. Expected whole numbers from 0.`,
    );
  }
  return { x, y, width, height };
}

export const SHRINK = /* @__PURE__ */ words`Choose a part with {window}, or shrink a PNG with {width}`;

export function checkSides(width: Int, height: Int, wayOut = SHRINK): void {
  if (width <= limits.side && height <= limits.side) return;
  throw new CarpetError(
    'TOO_LARGE',
    words`a picture of ${width} × ${height} is past the limit of ${limits.side} a side. ${wayOut}.`,
  );
}

export function checkRow(y: number, height: number): void {
  if (Number.isInteger(y) && y >= 0 && y < height) return;
  throw new CarpetError(
    'BAD_WINDOW',
    `row is ${quote(y)}. Expected a whole number from 0 to ${height - 1}.`,
  );
}

export function checkRaster(raster: Raster): void {
  const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
  if (typeof raster?.row === 'function' && isSide(raster.width) && isSide(raster.height)) return;
  throw new CarpetError(
    'BAD_RASTER',
    `the source is ${quote(raster)}. Expected a Carpet, or a raster: width, height and row(y).`,
  );
}

export function checkBits(bytes: Uint8Array, length: number): Uint8Array {
  if (bytes?.length === length) return bytes;
  throw new CarpetError(
    'BAD_RASTER',
    `there are ${bytes?.length ?? 'no'} bytes. Expected ${length}: a row is ceil(width / 8) bytes.`,
  );
}

/** A raster's key for a row, unless it has none that could be equal to another. */
export function keyOf(raster: Raster, y: number): string | number | undefined {
  const key = typeof raster.rowKey === 'function' ? raster.rowKey(y) : undefined;
  return key === null || Number.isNaN(key) ? undefined : key;
}
