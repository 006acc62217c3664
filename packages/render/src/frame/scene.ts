import { type Carpet, CarpetError, type Raster, type Rect } from '@carpet/core';
import { badOption } from '../options/refuse.js';
import type { FrameOptions, Source } from '../options/types.js';

/** A source with its framing checked and defaulted: what every format starts from. */
export interface Scene {
  source: Source;
  window: Record<keyof Rect, bigint>;
  invert: boolean;
  margin: number;
  scale: number;
  /** Cells across and down, with the margin and before the scale. */
  width: bigint;
  height: bigint;
}

/** By shape, because a program may hold two copies of the core. */
export function isCarpet(source: Source): source is Carpet {
  return typeof (source as Carpet | undefined)?.trace === 'function';
}

export function createScene(source: Source, options: FrameOptions): Scene {
  const isSide = (side: unknown): boolean => Number.isInteger(side) && Number(side) > 0;
  const isRaster = (raster?: Raster): boolean =>
    typeof raster?.row === 'function' && isSide(raster.width) && isSide(raster.height);
  if (!isCarpet(source) && !isRaster(source)) {
    throw new CarpetError(
      'BAD_RASTER',
      'expected a Carpet, or a raster: width, height and row(y).',
    );
  }
  const { invert = false, margin = 0, scale = 1 } = options;
  if (typeof invert !== 'boolean') badOption('invert', invert, 'true or false');
  if (!Number.isSafeInteger(margin) || margin < 0) {
    badOption('margin', margin, 'a whole number from 0');
  }
  if (!Number.isSafeInteger(scale) || scale < 1) badOption('scale', scale, 'a whole number from 1');
  const window = checkWindow(source, options.window);
  const border = 2n * BigInt(margin);
  const [width, height] = [window.width + border, window.height + border];
  return { source, window, invert, margin, scale, width, height };
}

function checkWindow(source: Source, rect?: Rect): Scene['window'] {
  const given = rect
    ? [rect.x, rect.y, rect.width, rect.height]
    : [0, 0, source.width, source.height];
  if (given.every((value) => typeof value === 'bigint' || Number.isSafeInteger(value))) {
    const [x, y, width, height] = given.map(BigInt);
    const fits = x + width <= source.width && y + height <= source.height;
    if (fits && x >= 0 && y >= 0 && width > 0 && height > 0) return { x, y, width, height };
  }
  // A carpet words its own refusal, with its size as a power.
  if (isCarpet(source)) source.view(rect);
  throw new CarpetError(
    'BAD_WINDOW',
    `window ${given} is not whole cells in the raster, which is ${source.width} × ${source.height} cells.`,
  );
}
