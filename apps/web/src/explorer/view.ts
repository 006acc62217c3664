import type { Carpet, Rect } from '@carpet/core';
import { both, type Pair, ratio } from '@carpet/core/internal';
import { type Camera, clamp, type Stage, sidesOf, unitsAt } from './camera.js';

/** How a run of cells lies along one side of a picture. */
export interface CellSpan {
  first: bigint;
  count: number;
  /** The pixel at which the first cell starts, and the pixels in a cell: at least one. */
  offset: number;
  cell: number;
  pixels: number;
}

/** The cells that are in sight, even in part. */
export interface View {
  /** At the depth that is drawn. */
  carpet: Carpet;
  spans: Pair<CellSpan>;
}

export function viewOf({ centre, depth, cell }: Camera, stage: Stage): View {
  const carpet = stage.carpet.atDepth(depth);
  const [units, sides] = [unitsAt(carpet, depth), sidesOf(carpet)];
  const span = (axis: 0 | 1): CellSpan => {
    const pixels = stage.screen[axis];
    // Only distances from the middle cell become doubles, and those are small.
    const middle = centre[axis] / units[axis];
    const edge = pixels / 2 - ratio(centre[axis] % units[axis], units[axis]) * cell;
    // A sliver that only rounding has put on the screen is not in sight.
    const [from, to] = [Math.floor(1e-6 - edge / cell), Math.ceil((pixels - edge) / cell - 1e-6)];
    const first = clamp(middle + BigInt(from), 0n, sides[axis] - 1n);
    const count = Number(clamp(middle + BigInt(to), first + 1n, sides[axis]) - first);
    return { first, count, offset: edge + Number(first - middle) * cell, cell, pixels };
  };
  return { carpet, spans: both(span) };
}

export function rectOf({ spans: [across, down] }: View): Rect {
  return { x: across.first, y: down.first, width: across.count, height: down.count };
}

/** The drawn cell under the centre of the pixel that holds a point, if there is one. */
export function cellAt({ spans }: View, point: Pair): Pair<bigint> | undefined {
  const index = both((axis) =>
    Math.floor((Math.floor(point[axis]) + 0.5 - spans[axis].offset) / spans[axis].cell),
  );
  if (spans.some(({ count }, axis) => index[axis] < 0 || index[axis] >= count)) return undefined;
  return both((axis) => spans[axis].first + BigInt(index[axis]));
}
