// Several depths side by side, each drawn as large as the deepest.
import { limits, type Raster } from '@carpet/core';
import { checkSides, copyBits, words } from '@carpet/core/internal';
import { MAX_VISITED_CELLS } from '../options/limits.js';
import { tooLarge } from '../options/refuse.js';
import { labelsFor } from './labels.js';

/** `draw` gives the deepest carpet with only so many levels of holes. */
export function rowOf(
  depths: number[],
  size: Record<'width' | 'height', bigint>,
  draw: (through: number) => Required<Raster>,
  { isRandom, hasLabels }: Record<'isRandom' | 'hasLabels', boolean>,
): (through: number) => Raster {
  const gap = size.width / 9n || 1n;
  // A size past the limit is refused just below.
  const labels = hasLabels
    ? labelsFor(depths, Math.min(Number(size.height), limits.side))
    : undefined;
  const slot = labels && labels.width > size.width ? BigInt(labels.width) : size.width;
  const whole = (slot + gap) * BigInt(depths.length) - gap;
  const wayOut = words`Use fewer or shallower {depths}`;
  checkSides(whole, size.height + BigInt(labels?.height ?? 0), wayOut);
  if (isRandom && whole * size.height > MAX_VISITED_CELLS)
    tooLarge(words`a row of ${whole} × ${size.height} random cells`, '2^32 cells', wayOut);
  const [width, height, step, inset] = [
    whole,
    size.height,
    slot + gap,
    (slot - size.width) / 2n,
  ].map(Number);

  return (through) => {
    const stages = depths.map((depth) => draw(Math.min(depth, through)));
    return {
      width,
      height: height + (labels?.height ?? 0),
      rowKey: (y) =>
        labels && y >= height
          ? labels.rowKey(y - height)
          : stages.map(({ rowKey }) => rowKey(y)).join(),
      row(y) {
        const row = new Uint8Array((width + 7) >> 3);
        for (const [index, stage] of stages.entries()) {
          if (y >= height)
            labels?.draw(depths[index], index * step + Number(slot) / 2, y - height, row);
          else
            copyBits(
              { bytes: stage.row(y), start: 0, length: stage.width },
              row,
              index * step + inset,
            );
        }
        return row;
      },
    };
  };
}
