import { Carpet, type Raster } from '@carpet/core';
import { asCarpet, type Box, checkRaster, checkWindow } from '@carpet/core/internal';
import type { Settings } from '../options/table.js';
import type { Source } from '../options/types.js';

/** A source with its framing checked and defaulted: what every format starts from. */
export interface Scene {
  source: Source;
  window: Box;
  /** Only the levels down to this one make their holes. */
  through?: number;
  invert: boolean;
  border: number;
  margin: number;
  scale: number;
  /** Cells across and down, with the border and the margin, and before the scale. */
  width: bigint;
  height: bigint;
}

export function isCarpet(source: Source): source is Carpet {
  return source instanceof Carpet;
}

export function createScene(given: Source, settings: Settings): Scene {
  const isRaster = typeof (given as Raster | undefined)?.row === 'function';
  const source = (isRaster ? undefined : asCarpet(given)) ?? given;
  if (!isCarpet(source)) checkRaster(source);
  const { invert = false, border = 0, margin = 0, scale = 1 } = settings;
  const window = checkWindow(source, settings.window);
  const around = 2n * (BigInt(border) + BigInt(margin));
  const [width, height] = [window.width + around, window.height + around];
  return { source, window, invert, border, margin, scale, width, height };
}
