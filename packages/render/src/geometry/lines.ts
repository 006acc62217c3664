import type { Raster } from '@carpet/core';
import { type Edges, edgesByRow, NO_EDGES } from '../bits/runs.js';

/** A line between two rows of cells, with the edges of the runs in each. */
export interface Line {
  y: number;
  above: Edges;
  below: Edges;
}

/** The lines from `top` to `bottom` on which a boundary can turn. Rows outside count as empty. */
export function* linesOf(
  raster: Required<Raster>,
  [top, bottom] = [0, raster.height],
): Generator<Line> {
  const edgesAt = edgesByRow(raster, [top, bottom]);
  let above = NO_EDGES;
  for (let y = top; y <= bottom; y++) {
    const below = y < bottom ? edgesAt(y) : NO_EDGES;
    if (below !== above) yield { y, above, below };
    above = below;
  }
}

/**
 * Calls `visit` for each corner on a line, from the left, with the index of the edge that ends or
 * starts there. Corners pair off, as the two ends of a level side. Where cells meet only at their
 * corners, each keeps its own corner.
 */
export function forEachCorner(
  { above, below }: Line,
  visit: (starts: boolean, index: number, pinched: boolean) => void,
  goesOn?: (upper: number, lower: number) => void,
): void {
  for (let upper = 0, lower = 0; upper < above.length || lower < below.length; ) {
    const ahead =
      upper === above.length ? 1 : lower === below.length ? -1 : above[upper] - below[lower];
    if (ahead < 0) visit(false, upper, false);
    else if (ahead > 0) visit(true, lower, false);
    else if ((upper & 1) === (lower & 1)) goesOn?.(upper, lower);
    else {
      // An odd edge ends a run, so its cell is the one on the left.
      const lowerIsLeft = (lower & 1) === 1;
      visit(lowerIsLeft, lowerIsLeft ? lower : upper, true);
      visit(!lowerIsLeft, lowerIsLeft ? upper : lower, true);
    }
    if (ahead <= 0) upper++;
    if (ahead >= 0) lower++;
  }
}
