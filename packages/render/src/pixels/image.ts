import type { Words } from '@carpet/core';
import type { Color } from '../options/color.js';

/** Rows of pixels: all that PNG, WebP, GIF, `toPixels` and the explorer know of a picture. */
export interface Image {
  width: number;
  height: number;
  /** Up to 8, a pixel is an index into `colors`, high bits first. 24 is RGB, and 32 is RGBA. */
  bits: number;
  colors?: Color[];
  /** How to make it smaller, if not as a flat picture is. */
  wayOut?: Words;
  /** Equal keys promise equal rows. */
  rowKey(y: number): string | number;
  /**
   * Writes a row into an array from `createRow`. Rows are asked for from the top down. One may
   * cover very many cells, so the work pauses as it goes.
   */
  draw(y: number, row: Uint8Array): Iterable<void>;
}

/** What `draw` gives if it never pauses. */
export const AT_ONCE: readonly undefined[] = [];

export function rowBytes({ width, bits }: Pick<Image, 'width' | 'bits'>): number {
  return Math.ceil((width * bits) / 8);
}

/** Room for a row, in whole words, and for writing up to eight pixels past its end. */
export function createRow({ width, bits }: Pick<Image, 'width' | 'bits'>): Uint8Array {
  return new Uint8Array(4 * Math.ceil(rowBytes({ width: width + 8, bits }) / 4));
}

export const wordsOf = (bytes: Uint8Array | Uint8ClampedArray): Int32Array =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);

/** Each colour as the word that holds its four bytes. */
export const packed = (colors: Color[]): Int32Array => wordsOf(Uint8Array.from(colors.flat()));
