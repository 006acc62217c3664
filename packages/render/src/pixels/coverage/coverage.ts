import { type Carpet, limits, type Pattern } from '@carpet/core';
import { both, densityOf, type Pair, ratio, type Shape, shapeOf } from '@carpet/core/internal';
import { blocksOf, type Run, runsOf } from '../../scene/blocks.js';
import type { Span } from '../../scene/place.js';
import { isCarpet, type Scene } from '../../scene/scene.js';
import { createLevel, sharesBefore } from './block-area.js';
import { cornerCoverage } from './corners.js';
import { spreadCoverage } from './spread.js';
import type { Coverage, Extent } from './types.js';

/** The most that a pixel's share may be out, before it is rounded. */
const TOLERANCE = 1.4 / 255;
/** Past so many blocks on a side of a pixel, drawing them is the slower way. */
const MOST_BLOCKS: Pair = [64, 16];

/** If `hollow`, only the border counts. */
export function coverageOf(scene: Scene, spans: Pair<Span>, hollow = false): Coverage {
  const { source, through, invert, border, margin } = scene;
  const extentsWithin = (cells: number): Pair<Extent> =>
    both((axis) => extentOf(spans[axis], axis ? scene.height : scene.width, BigInt(cells)));
  const extents = extentsWithin(margin + border);
  const cells = isCarpet(source)
    ? ofCarpet(source, scene, extents)
    : drawn(scene, extents, through);
  if (!invert && border === 0) return cells;

  // The window and the border's outer edge are rectangles, so their shares are products.
  const [inner, outer] = [extents, extentsWithin(margin)].map((pair) => pair.map(sharesInside));
  const shares = new Float32Array(spans[0].size);
  return {
    rowKey: (y) => `${cells.rowKey(y)} ${inner[1][y]} ${outer[1][y]}`,
    *row(y) {
      const filled = hollow ? shares.fill(0) : yield* cells.row(y);
      for (let x = 0; x < shares.length; x++) {
        const all = outer[0][x] * outer[1][y];
        shares[x] = invert ? all - filled[x] : all - inner[0][x] * inner[1][y] + filled[x];
      }
      return shares;
    },
  };
}

function extentOf({ size, offset, length }: Span, cells: bigint, inset: bigint): Extent {
  const from = offset + ratio(inset, cells) * length;
  const covered = ratio(cells - 2n * inset, cells) * length;
  const along = Float64Array.from({ length: size + 1 }, (_, edge) =>
    Math.min(Math.max((edge - from) / covered, 0), 1),
  );
  return { length: covered, along };
}

function sharesInside({ length, along }: Extent): Float32Array {
  return Float32Array.from(along.subarray(1), (share, i) => (share - along[i]) * length);
}

/**
 * Draws the carpet only down to the first level whose blocks are small enough to be known by how
 * their filled cells spread across and down. If that is too many blocks, the corners are summed.
 *
 * Let F be the share of a block's filled area above and left of a point, f the share left of it, and
 * g the share above. Drawing takes F to be f × g, and a block's skew is the most that this is out.
 * That is exact unless the point lies inside the block, so a pixel is out only at its four corners,
 * and at each by at most the block's filled area times its skew.
 */
function ofCarpet(carpet: Carpet, scene: Scene, extents: Pair<Extent>): Coverage {
  const { window, through = carpet.depth } = scene;
  const cells: Pair<bigint> = [window.width, window.height];
  const mostBlocks = both((axis) =>
    Math.min(MOST_BLOCKS[axis] * (extents[axis].length + 4), limits.side - 2),
  );
  // From the finest level up: the cells on the sides of a block, and what is inside it.
  let block: Pair<bigint> = [1n, 1n];
  let [density, skew] = [1, 0];
  let chosen: number | undefined;
  for (let level = carpet.depth; level >= 0; level--) {
    if (level < through) {
      const sides = both((axis) => extents[axis].length * ratio(block[axis], cells[axis]));
      const error = 4 * sides[0] * sides[1] * density * skew;
      if (block[0] > cells[0] || block[1] > cells[1] || error > TOLERANCE) break;
    }
    const isFew = cells.every((side, axis) => side / block[axis] <= mostBlocks[axis]);
    if (level <= through && isFew) chosen = level;
    if (level === 0) break;
    const shape = shapeOf(carpet.levels[level - 1]);
    block = [block[0] * BigInt(shape.columns), block[1] * BigInt(shape.rows)];
    if (level > through) continue;
    density *= densityOf([shape.pattern]);
    // Within a cell of the pattern, F - f × g is bilinear in the inner block's own f and g, so it is
    // largest at a corner; but for the inner block's skew, which weighs as one of `kept` blocks.
    skew = skewOf(shape) + skew / shape.kept;
  }
  if (chosen === undefined) return cornerCoverage(carpet, scene, extents);
  return drawn(scene, extents, chosen, carpet.levels.slice(chosen, through));
}

const skews = new WeakMap<Shape, number>();

/** The largest skew at the corners of a pattern's cells. */
function skewOf(shape: Shape): number {
  const { columns, rows, kept, sums } = shape;
  const share = (column: number, row: number): number => sums[row * (columns + 1) + column] / kept;
  let skew = skews.get(shape);
  if (skew !== undefined) return skew;
  skew = 0;
  for (let row = 1; row < rows; row++) {
    for (let column = 1; column < columns; column++) {
      skew = Math.max(
        skew,
        Math.abs(share(column, row) - share(column, rows) * share(columns, row)),
      );
    }
  }
  skews.set(shape, skew);
  return skew;
}

/** Draws the blocks of a level. A pixel edge that cuts one takes its share of the `finer` levels. */
function drawn(
  scene: Scene,
  extents: Pair<Extent>,
  level?: number,
  finer: readonly Pattern[] = [],
): Coverage {
  const runs = runsOf(scene, level);
  const [raster, origin] = blocksOf(scene, runs, level);
  const made = new Map([...new Set(finer)].map((pattern) => [pattern, createLevel(pattern)]));
  const levels = finer.flatMap((pattern) => made.get(pattern) ?? []);

  const [across, down] = both((axis) => {
    const { side, before }: Run = runs[axis];
    const blocks = ratio(axis ? scene.window.height : scene.window.width, side);
    const [pixels, start] = [extents[axis].length / blocks, ratio(before, side)];
    const edges = extents[axis].along.map((share) =>
      Math.min(start + share * blocks, Number(runs[axis].count)),
    );
    const positions = edges.map((edge) => edge % 1);
    const shares = sharesBefore({ positions, pixels }, levels, axis ? 'rows' : 'columns');
    return { pixels, edges: edges.map((edge, i) => origin[axis] + Math.floor(edge) + shares[i]) };
  });
  return spreadCoverage(raster, { ...across, pixels: across.pixels * densityOf(finer) }, down);
}
