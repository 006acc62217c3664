import { CarpetError, quote } from './error.js';
import { type Int, toBigInt } from './integer.js';
import { limits } from './limits.js';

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
      `the window is ${width} × ${height} cells. Expected whole numbers from 0.`,
    );
  }
  return { x, y, width, height };
}

export function checkSides(width: Int, height: Int): void {
  if (width <= limits.side && height <= limits.side) return;
  throw new CarpetError(
    'TOO_LARGE',
    `${width} × ${height} cells is past the limit of ${limits.side} a side. Choose a part with \`window\`, or shrink a PNG with \`width\`.`,
  );
}

export function checkRow(y: number, height: number): void {
  if (Number.isInteger(y) && y >= 0 && y < height) return;
  throw new CarpetError(
    'BAD_WINDOW',
    `row is ${quote(y)}. Expected a whole number from 0 to ${height - 1}.`,
  );
}
