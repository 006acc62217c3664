import type { Raster } from '@carpet/core';
import type { Batch, Format } from '../job/job.js';
import type { Drawable, FrameOptions } from '../options/types.js';
import { rasterOf } from '../scene/frame.js';
import { drawString } from './string.js';
import { linesJob } from './text.js';

export const blocks: Format<Iterable<Batch>> = {
  traits: [],
  prepare: (scene) => linesJob(scene, pairRows(rasterOf(scene)), [' ', '▄', '▀', '█']),
};

/** Two rows a line, in half blocks, so that cells look square in a terminal. */
export function toBlocks(source: Drawable, options: FrameOptions = {}): string {
  return drawString(blocks, source, options);
}

/** Weaves each two rows into one, with two bits a cell. Below an odd last row, nothing is filled. */
function pairRows({ width, height, row, rowKey }: Required<Raster>): Required<Raster> {
  // Bits abcd become 0a0b0c0d.
  const spread = (bits: number): number =>
    (bits & 1) | ((bits & 2) << 1) | ((bits & 4) << 2) | ((bits & 8) << 3);
  const rowsOf = (line: number): number[] => [2 * line, 2 * line + 1].filter((y) => y < height);
  return {
    width: width * 2,
    height: Math.ceil(height / 2),
    rowKey: (line) => JSON.stringify(rowsOf(line).map(rowKey)),
    row(line: number): Uint8Array {
      const [upper, lower = new Uint8Array(upper.length)] = rowsOf(line).map(row);
      const woven = new Uint8Array((width + 3) >> 2);
      for (let i = 0; i < woven.length; i++) {
        const shift = i & 1 ? 0 : 4;
        woven[i] = (spread(upper[i >> 1] >> shift) << 1) | spread(lower[i >> 1] >> shift);
      }
      return woven;
    },
  };
}
