import { Grid, type Raster, type Solid, type Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { identify } from '../bits/reuse.js';
import { type Edges, edgesByRow, NO_EDGES } from '../bits/runs.js';
import { MAX_VISITED_CELLS } from '../options/limits.js';
import { clash, tooLarge } from '../options/refuse.js';
import { checkCubic } from '../scene/solid.js';

/** A slice is held in memory. */
const MAX_SIDE = 8192;
/** The rows of a body of so many cells take 64 MB at the very most. */
const MOST_KEPT = 2 ** 24;

/** Cells in three dimensions, as slices along z, each of rows along y. */
export interface Body {
  width: number;
  height: number;
  slices: number;
  slice(z: number): Required<Raster>;
  /** Only what has x + y + z up to 3/2 of the side is left. */
  isHalf?: boolean;
  /** The rows of each slice that has been read, if there is room to keep them for the next pass. */
  kept?: Edges[][];
  /** The first slice that is known to equal this one. */
  twinOf?(z: number): number;
}

/** The rows of a slice, asked for in order. Of a half, they hold each cell that has some part left. */
export function rowsOf(body: Body, z: number): (y: number) => Edges {
  if (z < 0 || z >= body.slices) return () => NO_EDGES;
  const edgesAt = wholeRowsOf(body, z);
  if (!body.isHalf) return edgesAt;
  return (y) => {
    const [edges, end] = [edgesAt(y), Math.ceil(1.5 * body.width - y - z)];
    if (edges.length === 0 || edges[edges.length - 1] <= end) return edges;
    let count = 0;
    while (edges[count] < end) count += 2;
    const left = count > 0 ? edges.slice(0, count) : NO_EDGES;
    if (left[count - 1] > end) left[count - 1] = end;
    return left;
  };
}

function wholeRowsOf({ slice, height, kept, twinOf }: Body, z: number): (y: number) => Edges {
  if (!kept) return edgesByRow(slice(z));
  const twin = twinOf?.(z) ?? z;
  if (!kept[twin]) {
    const edgesAt = edgesByRow(slice(twin));
    kept[twin] = Array.from({ length: height }, (_, y) => edgesAt(y));
  }
  const rows = kept[twin];
  return (y) => rows[y];
}

const keeping = (body: Body): Body =>
  body.width * body.height * body.slices <= MOST_KEPT ? { ...body, kept: [] } : body;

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
  return keeping({
    width,
    height,
    slices: width,
    twinOf: (z) => ids[z],
    slice: (z) => ({
      width,
      height,
      row: (y) => shared(y, z),
      rowKey: (y) => (grid.get(y, z) ? ids[y] : -1),
    }),
  });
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
  // Each digit of z picks a layer of the pattern, and some layers may be equal.
  const firsts = solid.pattern.map((layer, _, all) =>
    all.findIndex((other) => `${other}` === `${layer}`),
  );
  const twinOf = (z: number): number =>
    z && firsts[z % firsts.length] + firsts.length * twinOf(Math.floor(z / firsts.length));
  return keeping({
    width,
    height,
    slices,
    twinOf: solid.keep === 1 ? twinOf : undefined,
    isHalf,
    slice: (z) => ({ rowKey: (y) => y, ...solid.slice(z) }),
  });
}
