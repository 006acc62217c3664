import type { Raster } from '@carpet/core';
import { Chains } from './chains.js';
import { forEachCorner, linesOf } from './lines.js';
import type { Loop } from './loop.js';

/** The loops that close on one line, and the share of the rows that is now done. */
export interface Traced {
  loops: Loop[];
  done: number;
}

/**
 * Every boundary of a raster, or of some of its rows. No loop touches itself.
 *
 * One sweep goes down the rows, and keeps only the boundaries that are still open. A loop closes
 * at its lowest edge, so it comes before any that encloses it, as a cutter needs.
 */
export function* trace(
  raster: Required<Raster>,
  [top, bottom] = [0, raster.height],
): Generator<Traced> {
  const chains = new Chains();
  let upperSides: number[] = [];
  for (const line of linesOf(raster, [top, bottom])) {
    const loops: Loop[] = [];
    const lowerSides: number[] = [];
    let left: number | undefined;
    forEachCorner(
      line,
      (starts, index, pinched) => {
        const side = starts ? chains.add(line.below[index]) : upperSides[index];
        if (starts) lowerSides.push(side);
        if (pinched) chains.pinch(side);
        if (left === undefined) {
          left = side;
          return;
        }
        // The edge that ends a run travels down, so below the line it leaves this corner.
        const leaves = starts === ((index & 1) === 1);
        if (leaves) chains.link(left, side, line.y);
        else chains.link(side, left, line.y);
        left = undefined;
      },
      (upper) => lowerSides.push(upperSides[upper]),
    );
    upperSides = lowerSides;
    const done = (line.y - top) / (bottom - top);
    for (const _ of chains.close(loops)) yield { loops: [], done };
    yield { loops, done };
  }
}
