import { limits, type Pattern } from '@carpet/core';
import type { DrawOptions } from '@carpet/render';
import { DEFAULT_DPI, readOptions, spansOf } from '@carpet/render/internal';
import { carpetOf } from './choose.js';

/** The deepest carpet whose cells are at least a pixel, or with a scale, that fits the canvas. */
export function deepestFor(cycle: Pattern[], options: DrawOptions): number {
  const { width, canvas, scale, dpi, border, margin } = options;
  const settings = readOptions({ width, canvas, scale, dpi, border, margin }, [
    ['picture', 'pixels', 'resolution'],
  ]);
  const around = 2n * BigInt((settings.border ?? 0) + (settings.margin ?? 0));
  const shows = (depth: number): boolean => {
    const carpet = carpetOf(cycle, depth);
    const cells = {
      width: carpet.width + around,
      height: carpet.height + around,
      scale: scale ?? 1,
    };
    const [across, down] = spansOf(cells, settings, settings.dpi ?? DEFAULT_DPI);
    if (scale) return across.length <= across.size && down.length <= down.size;
    // A tall pattern outgrows the limits before its cells shrink to a pixel.
    const isInLimits =
      down.length <= limits.side &&
      (canvas !== undefined ||
        down.length <= across.length ||
        across.length * down.length <= 2 ** 28);
    return across.length >= cells.width && down.length >= cells.height && isInLimits;
  };
  let depth = 0;
  while (depth < limits.depth && shows(depth + 1)) depth++;
  return depth;
}
