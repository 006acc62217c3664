// Several depths side by side, each drawn as large as the deepest.
import type { Raster } from '@carpet/core';
import { checkSides, copyBits, words } from '@carpet/core/internal';
import { MAX_VISITED_CELLS } from '../options/limits.js';
import { tooLarge } from '../options/refuse.js';

/** `draw` gives the deepest carpet with only so many levels of holes. */
export function rowOf(
  depths: number[],
  size: Record<'width' | 'height', bigint>,
  draw: (through: number) => Required<Raster>,
  isRandom: boolean,
): (through: number) => Raster {
  const gap = size.width / 9n || 1n;
  const whole = (size.width + gap) * BigInt(depths.length) - gap;
  const wayOut = words`Use fewer or shallower {depths}`;
  checkSides(whole, size.height, wayOut);
  if (isRandom && whole * size.height > MAX_VISITED_CELLS)
    tooLarge(words`a row of ${whole} × ${size.height} random cells`, '2^32 cells', wayOut);
  const [width, height, step] = [whole, size.height, size.width + gap].map(Number);

  return (through) => {
    const stages = depths.map((depth) => draw(Math.min(depth, through)));
    return {
      width,
      height,
      rowKey: (y) => stages.map(({ rowKey }) => rowKey(y)).join(),
      row(y) {
        const row = new Uint8Array((width + 7) >> 3);
        for (const [index, stage] of stages.entries())
          copyBits({ bytes: stage.row(y), start: 0, length: stage.width }, row, index * step);
        return row;
      },
    };
  };
}
