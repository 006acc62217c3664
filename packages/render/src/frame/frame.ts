import type { Raster } from '@carpet/core';
import { checkBits, checkRow, checkSides, keyOf, words } from '@carpet/core/internal';
import { readOptions } from '../options/read.js';
import type { FrameOptions, Source } from '../options/types.js';
import { fillRun, forEachRun } from '../rows/runs.js';
import { createScene, isCarpet, type Scene } from './scene.js';

/** The source after window, invert, margin and scale, as a lazy raster. */
export function frame(source: Source, options: FrameOptions = {}): Raster {
  return rasterOf(createScene(source, readOptions(options, [])));
}

/** The scene's cells. The raster always has keys, and its rows are the caller's to keep. */
export function rasterOf(scene: Scene): Required<Raster> {
  const { source, window, invert, margin, scale } = scene;
  const sides = [scene.width * BigInt(scale), scene.height * BigInt(scale)] as const;
  checkSides(...sides, scale > 1 ? words`Use a smaller {scale}, or a {window}` : undefined);
  const [width, height] = sides.map(Number);
  const view = isCarpet(source) ? source.view(window) : source;
  const [left, top] = isCarpet(source) ? [0, 0] : [Number(window.x), Number(window.y)];
  const [right, bottom] = [left + Number(window.width), top + Number(window.height)];
  const untouched = !invert && scale === 1 && margin === 0 && width === view.width;
  const sourceY = (y: number): number => Math.floor(y / scale) - margin + top;
  const blank = (): Uint8Array => new Uint8Array((width + 7) >> 3);

  return {
    width,
    height,

    row(y: number): Uint8Array {
      checkRow(y, height);
      const from = sourceY(y);
      if (from < top || from >= bottom) return blank();
      const cells = checkBits(view.row(from), Math.ceil(view.width / 8));
      // A carpet's rows are fresh already; another raster's may be its storage.
      if (untouched) return isCarpet(source) ? cells : new Uint8Array(cells);
      const [row, shift] = [blank(), margin - left];
      forEachRun(cells, [left, right], invert, (start, end) =>
        fillRun(row, (start + shift) * scale, (end + shift) * scale),
      );
      return row;
    },

    rowKey(y: number): string | number {
      const from = sourceY(y);
      if (from < top || from >= bottom) return '';
      const key = keyOf(view, from);
      if (typeof key === 'number') return key;
      // The prefixes keep the source's keys apart from the margin's, and from rows that have none.
      return typeof key === 'string' ? `:${key}` : `@${from}`;
    },
  };
}
