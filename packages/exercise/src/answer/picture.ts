import type { Carpet } from '@carpet/core';
import { toAscii } from '@carpet/render/web';

const MOST_CACHED_CHARACTERS = 2 ** 26;

export interface Spelling {
  filled: string;
  empty: string;
}

/** The right answer, a line at a time. */
export interface Picture extends Spelling {
  carpet: Carpet;
  width: number;
  height: number;
  row(y: number): Uint8Array;
  /** Without its line end. */
  line(y: number): string;
}

export function createPicture(
  carpet: Carpet,
  { filled = '*', empty = ' ' }: Partial<Spelling> = {},
): Picture {
  const { width, height, row, rowKey } = carpet.view();
  const cache = new Map<unknown, string>();
  function line(y: number): string {
    const key = rowKey?.(y) ?? y;
    const text =
      cache.get(key) ??
      toAscii({ width, height: 1, row: () => row(y) }, { filled, empty }).slice(0, -1);
    if (cache.size * text.length < MOST_CACHED_CHARACTERS) cache.set(key, text);
    return text;
  }
  return { carpet, width, height, filled, empty, row, line };
}

/** A line without the symbols of cells, and without white space. */
export function foreignIn(line: string, { filled, empty }: Spelling): string {
  return line.replaceAll(filled, '').replaceAll(empty, '').trim();
}
