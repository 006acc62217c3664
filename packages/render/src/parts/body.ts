import { Grid, type Raster, type Solid, type Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { identify } from '../bits/reuse.js';
import { type Edges, edgesByRow, NO_EDGES } from '../bits/runs.js';
import { MAX_VISITED_CELLS } from '../options/limits.js';
import { clash, tooLarge } from '../options/refuse.js';
import { checkCubic } from '../scene/solid.js';

/** A slice is held in memory. */
const MAX_SIDE = 8192;

/** Cells in three dimensions, as slices along z, each of rows along y. */
export interface Body {
  width: number;
  height: number;
  slices: number;
  slice(z: number): Required<Raster>;
  /** Only what has x + y + z up to 3/2 of the side is left. */
  isHalf?: boolean;
}

/** The rows of a slice, asked for in order. Of a half, they hold each cell that has some part left. */
export function rowsOf(body: Body, z: number): (y: number) => Edges {
  if (z < 0 || z >= body.slices) return () => NO_EDGES;
  const edgesAt = edgesByRow(body.slice(z));
  if (!body.isHalf) return edgesAt;
  return (y) => {
    const [edges, end] = [edgesAt(y), Math.ceil(1.5 * body.width - y - z)];
    const kept = edges.filter((_, i) => edges[i & ~1] < end);
    return kept.map((x) => Math.min(x, end));
  };
}

type Rows = (y: number) => Edges;

/** Each slice between its neighbours. Its rows are held for the three turns that need them. */
export function* slicesOf(
  body: Body,
): Generator<{ z: number; under: Rows; here: Rows; over: Rows }> {
  function held(z: number): Rows {
    const [edgesAt, rows] = [rowsOf(body, z), [] as Edges[]];
    // A plate has one turn, and may be too large to hold.
    return body.slices === 1 ? edgesAt : (y) => (rows[y] ??= edgesAt(y));
  }
  let [under, here] = [held(-1), held(0)];
  for (let z = 0; z < body.slices; z++) {
    const over = held(z + 1);
    yield { z, under, here, over };
    [under, here] = [here, over];
  }
}

export function plateOf(raster: Required<Raster>): Body {
  return { width: raster.width, height: raster.height, slices: 1, slice: () => raster };
}

/** A cell is filled where the picture is filled at (x, y), at (x, z) and at (y, z). */
export function spongeOf(raster: Required<Raster>, wayOut: Words): Body {
  const { width, height } = raster;
  if (width !== height) {
    clash(
      'sponge',
      words`{sponge} needs a square picture, and this is ${width} × ${height} cells. Choose a square pattern or {window}.`,
    );
  }
  if (width > MAX_SIDE)
    tooLarge(`a sponge of ${width} cells a side`, `${MAX_SIDE}`, words`Use a smaller {depth}`);
  const [grid, ids] = [Grid.from(raster), identify(height, raster.rowKey)];
  const rows = Array.from(ids, (y) => grid.row(y));
  const shared = (y: number, z: number): Uint8Array =>
    grid.get(y, z) ? rows[y].map((cells, i) => cells & rows[z][i]) : new Uint8Array(rows[y].length);

  if (!ids.some((_, z) => ids.some((_, y) => grid.get(y, z) && shared(y, z).some(Boolean)))) {
    clash(
      'sponge',
      words`nothing is left of this {sponge}: every cell is drilled out along some axis. ${wayOut}.`,
    );
  }
  return {
    width,
    height,
    slices: width,
    slice: (z) => ({
      width,
      height,
      row: (y) => shared(y, z),
      rowKey: (y) => (grid.get(y, z) ? ids[y] : -1),
    }),
  };
}

export function fitsBody({ width, height, layers }: Solid, cells = MAX_VISITED_CELLS): boolean {
  return (
    width * height * layers <= cells && [width, height, layers].every((side) => side <= MAX_SIDE)
  );
}

export function bodyOf(solid: Solid, isHalf = false): Body {
  if (!fitsBody(solid)) {
    const size = words`a solid of ${solid.width} × ${solid.height} × ${solid.layers} cells`;
    tooLarge(size, `2^32 cells, and ${MAX_SIDE} a side`, words`Use a smaller {depth}`);
  }
  if (isHalf) checkCubic(solid);
  const [width, height, slices] = [solid.width, solid.height, solid.layers].map(Number);
  return { width, height, slices, isHalf, slice: (z) => ({ rowKey: (y) => y, ...solid.slice(z) }) };
}
