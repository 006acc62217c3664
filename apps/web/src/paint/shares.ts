import type { Span } from '../view.js';

/** A cell is at least a pixel, so a pixel lies on at most two: the cell at `index`, and the next. */
export interface Shares {
  index: Int32Array;
  near: Uint16Array;
  far: Uint16Array;
}

/** How each pixel along a span is shared, out of `whole`. What lies off the carpet is no one's. */
export function sharesOf({ count, offset, cell, pixels }: Span, whole: number): Shares {
  const index = new Int32Array(pixels);
  const [near, far] = [new Uint16Array(pixels), new Uint16Array(pixels)];
  /** How much of a pixel lies before the start of a cell. */
  const before = (pixel: number, i: number): number =>
    Math.round(whole * Math.max(0, Math.min(1, offset + Math.min(i, count) * cell - pixel)));
  for (let p = 0; p < pixels; p++) {
    const i = Math.max(0, Math.min(count - 1, Math.floor((p - offset) / cell)));
    index[p] = i;
    near[p] = before(p, i + 1) - before(p, i);
    far[p] = before(p, i + 2) - before(p, i + 1);
  }
  return { index, near, far };
}
