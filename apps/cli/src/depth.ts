import { limits, type Pattern } from '@carpet/core';
import type { DrawOptions } from '@carpet/render';
import {
  DEFAULT_DPI,
  MAX_PATH_CELLS,
  MAX_PIXELS,
  readImageOptions,
  spansOf,
} from '@carpet/render/internal';
import { carpetOf } from './choose.js';

/**
 * The deepest carpet whose cells are at least a pixel or, with a scale, that fits the canvas.
 * A window and a part have no such depth. `traits` are those of all the outputs.
 */
export function deepestFor(
  cycle: Pattern[],
  options: DrawOptions,
  traits: string[],
): number | undefined {
  const { width, canvas, scale, dpi, border, margin, window, outline } = options;
  if (window || outline || traits.includes('part') || (width ?? canvas) === undefined)
    return undefined;
  const settings = readImageOptions({ width, canvas, scale, dpi, border, margin });
  const around = 2n * BigInt((border ?? 0) + (margin ?? 0));

  function shows(depth: number): boolean {
    const carpet = carpetOf(cycle, depth);
    const cells = {
      width: carpet.width + around,
      height: carpet.height + around,
      scale: scale ?? 1,
    };
    if (traits.includes('paths') && cells.width * cells.height > MAX_PATH_CELLS) return false;
    const [across, down] = spansOf(cells, settings, dpi ?? DEFAULT_DPI);
    if (scale) return across.length <= across.size && down.length <= down.size;
    // A tall pattern outgrows the limits before its cells shrink to a pixel.
    const isTooTall =
      down.length > limits.side ||
      (down.size > across.size && across.size * down.size > MAX_PIXELS && !canvas);
    return across.length >= cells.width && down.length >= cells.height && !isTooTall;
  }
  let depth = 0;
  while (depth < limits.depth && shows(depth + 1)) depth++;
  return depth;
}
