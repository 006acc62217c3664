import { limits, type Pattern } from '@carpet/core';
import { MAX_PATH_CELLS, MAX_PIXELS } from '../options/limits.js';
import type { Settings } from '../options/table.js';
import { DEFAULT_DPI, spansOf } from './place.js';

/**
 * The deepest carpet of these levels, repeated, whose cells are at least a pixel or, with a scale,
 * that fits the canvas. With `hasPaths`, it can also be traced.
 */
export function deepest(cycle: readonly Pattern[], settings: Settings, hasPaths = false): number {
  const { canvas, scale, dpi = DEFAULT_DPI, border = 0, margin = 0 } = settings;
  const around = 2n * (BigInt(border) + BigInt(margin));
  let [columns, rows] = [1n, 1n];
  for (let depth = 0; depth < limits.depth; depth++) {
    columns *= BigInt(cycle[depth % cycle.length][0].length);
    rows *= BigInt(cycle[depth % cycle.length].length);
    const cells = { width: columns + around, height: rows + around, scale: scale ?? 1 };
    const [across, down] = spansOf(cells, settings, dpi);
    // A tall pattern outgrows the limits before its cells shrink to a pixel.
    const isTooTall =
      down.length > limits.side ||
      (down.size > across.size && across.size * down.size > MAX_PIXELS && !canvas);
    const shows = scale
      ? across.length <= across.size && down.length <= down.size
      : across.length >= cells.width && down.length >= cells.height && !isTooTall;
    if (!shows || (hasPaths && cells.width * cells.height > MAX_PATH_CELLS)) return depth;
  }
  return limits.depth;
}

/** Rounding must not cost a level, so a cell may fall short of a pixel by a hair. */
const LEAST_PIXELS = 1 - 1e-6;

/**
 * The depth to draw on a screen: the deepest, up to `most`, whose cells are at least a pixel. Each finer
 * level would only make every pixel paler. The search starts at `near`.
 */
export function drawnDepth(
  most: number,
  near: number,
  pixelsAt: (depth: number) => number,
): number {
  let depth = Math.min(near, most);
  while (depth > 0 && pixelsAt(depth) < LEAST_PIXELS) depth--;
  while (depth < most && pixelsAt(depth + 1) >= LEAST_PIXELS) depth++;
  return depth;
}
