import type { Raster } from '@carpet/core';
import { edgesByRow, NO_EDGES } from '../bits/runs.js';
import type { Drawable, FrameOptions } from '../options/types.js';
import { frame } from '../scene/frame.js';

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Rectangles that cover the filled cells exactly once, made as they are asked for. */
export function toRectangles(source: Drawable, framing: FrameOptions = {}): Iterable<Rectangle> {
  const raster = frame(source, framing) as Required<Raster>;
  return { [Symbol.iterator]: () => rectanglesOf(raster) };
}

/** A run of cells grows downwards for as long as the next row has the very same run. */
function* rectanglesOf(raster: Required<Raster>): Generator<Rectangle> {
  const edgesAt = edgesByRow(raster);
  let [above, tops] = [NO_EDGES, NO_EDGES];
  for (let y = 0; y <= raster.height; y++) {
    const below = y < raster.height ? edgesAt(y) : NO_EDGES;
    if (below === above) continue;
    const nextTops = new Int32Array(below.length >> 1).fill(y);
    for (let i = 0, j = 0; i < above.length; i += 2) {
      const [x, top] = [above[i], tops[i >> 1]];
      while (below[j] < x) j += 2;
      if (below[j] === x && below[j + 1] === above[i + 1]) nextTops[j >> 1] = top;
      else yield { x, y: top, width: above[i + 1] - x, height: y - top };
    }
    [above, tops] = [below, nextTops];
  }
}
