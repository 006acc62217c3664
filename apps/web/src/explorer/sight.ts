// Finding the carpet on the screen. Almost all of a deep carpet is holes, so a zoom must be aimed.
import { Carpet, type Pattern } from '@carpet/core';
import { both, type Pair } from '@carpet/core/internal';
import { basesOf, type Camera, clamp, freeOf, placeOf, type Stage, unitsAt } from './camera.js';
import { viewOf } from './view.js';

/** The drawn, filled cell that is nearest to a pixel, among those that the panel leaves in sight. */
export function nearestCell(camera: Camera, stage: Stage, pixel: Pair): Pair<bigint> | undefined {
  const { carpet, spans } = viewOf(camera, stage);
  const { corner, size } = freeOf(stage);
  const indexAt = (axis: 0 | 1, at: number): number =>
    Math.floor((at - spans[axis].offset) / camera.cell);
  const from = both((axis) => Math.max(indexAt(axis, corner[axis]), 0));
  const count = both(
    (axis) =>
      Math.min(indexAt(axis, corner[axis] + size[axis] - 1) + 1, spans[axis].count) - from[axis],
  );
  if (count[0] <= 0 || count[1] <= 0) return undefined;
  const first = both((axis) => spans[axis].first + BigInt(from[axis]));
  const raster = carpet.view({ x: first[0], y: first[1], width: count[0], height: count[1] });
  const [x, y] = both((axis) => clamp(indexAt(axis, pixel[axis]) - from[axis], 0, count[axis] - 1));

  let best = { cell: undefined as Pair | undefined, distance: Infinity };
  // Rows are taken from the nearest, so one that repeats an earlier one has nothing better.
  const seen = new Set<unknown>();
  for (let away = 0; away < Math.min(best.distance, count[1]); away++) {
    for (const row of [y - away, y + away]) {
      if (row < 0 || row >= count[1] || seen.has(raster.rowKey?.(row))) continue;
      seen.add(raster.rowKey?.(row));
      const column = nearestBit(raster.row(row), x);
      const distance = Math.hypot(column - x, away);
      if (distance < best.distance) best = { cell: [column, row], distance };
    }
  }
  const { cell } = best;
  return cell && both((axis) => first[axis] + BigInt(cell[axis]));
}

function nearestBit(row: Uint8Array, x: number): number {
  let nearest = Infinity;
  for (let byte = 0; byte < row.length; byte++) {
    for (let bit = 0; row[byte] !== 0 && bit < 8; bit++) {
      const at = byte * 8 + bit;
      if (row[byte] & (0x80 >> bit) && Math.abs(at - x) < Math.abs(nearest - x)) nearest = at;
    }
    if (nearest >= x && nearest < Infinity) break;
  }
  return nearest;
}

/** The kept cell of a pattern that is nearest to a column and row; of several, the first. */
export function nearestKept(pattern: Pattern, [x, y]: Pair): Pair {
  let best = { cell: [x, y] as Pair, distance: pattern[y]?.[x] === '#' ? 0 : Infinity };
  for (let row = 0; row < pattern.length && best.distance > 0; row++) {
    const line = pattern[row];
    for (const column of [line.lastIndexOf('#', Math.floor(x)), line.indexOf('#', Math.ceil(x))]) {
      const distance = Math.hypot(column - x, row - y);
      if (column >= 0 && distance < best.distance) best = { cell: [column, row], distance };
    }
  }
  return best.cell;
}

/** A place close to a pixel that is still filled some levels further down. It may be out of sight. */
export function carpetNear(camera: Camera, stage: Stage, pixel: Pair): Pair<bigint> {
  const { pattern } = stage.carpet;
  const depth = Math.min(camera.depth + 3, stage.carpet.depth);
  const [drawn, units, whole] = [camera.depth, depth, 0].map((level) =>
    unitsAt(stage.carpet, level),
  );
  const cell = nearestCell(camera, stage, pixel);
  const wanted = placeOf(camera, stage, pixel);
  const place = both((axis) => {
    const [start, side] = cell ? [cell[axis] * drawn[axis], drawn[axis]] : [0n, whole[axis]];
    return clamp(wanted[axis], start, start + side - 1n);
  });
  const steps = new Carpet(depth, pattern).trace(place[0] / units[0], place[1] / units[1]);
  const removal = steps.findIndex(({ kept }) => !kept);
  if (removal < 0) return place;

  // From the hole's level down, take the kept block that is nearest to the place itself.
  const bases = basesOf(pattern).map(BigInt);
  let block = unitsAt(stage.carpet, removal);
  let found = both((axis) => place[axis] / block[axis]);
  for (let level = removal; level < depth; level++) {
    block = both((axis) => block[axis] / bases[axis]);
    const first = both((axis) => found[axis] * bases[axis]);
    const gap = (axis: 0 | 1, digit: number): bigint => {
      const start = (first[axis] + BigInt(digit)) * block[axis];
      return (
        (((clamp(place[axis], start, start + block[axis] - 1n) - place[axis]) << 16n) /
          drawn[axis]) **
        2n
      );
    };
    const x = Number(clamp(place[0] / block[0] - first[0], 0n, bases[0] - 1n));
    const [nearest] = pattern
      .flatMap((line, y) =>
        [line.lastIndexOf('#', x), line.indexOf('#', x)].flatMap((column) =>
          column < 0 ? [] : { cell: [column, y], distance: gap(0, column) + gap(1, y) },
        ),
      )
      .sort((a, b) => Number(a.distance - b.distance));
    found = both((axis) => first[axis] + BigInt(nearest.cell[axis]));
  }
  return both((axis) => found[axis] * units[axis] + units[axis] / 2n);
}
