import { Grid, type Raster, type Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { reuse } from '../bits/reuse.js';
import { type Edges, edgesByRow, edgesOf, forEachShared, NO_EDGES } from '../bits/runs.js';
import { clash, tooLarge } from '../options/refuse.js';

/** A sponge holds its picture in memory. */
const MAX_SPONGE_SIDE = 8192;

/** Cells in three dimensions, as slices along z, each of rows along y. */
export interface Body {
  width: number;
  height: number;
  slices: number;
  /** The rows of a slice, asked for in order. A slice outside the solid is empty. */
  slice(z: number): (y: number) => Edges;
}

const NOTHING = (): Edges => NO_EDGES;

export function plateOf(raster: Required<Raster>): Body {
  const { width, height } = raster;
  return { width, height, slices: 1, slice: (z) => (z === 0 ? edgesByRow(raster) : NOTHING) };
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
  if (width > MAX_SPONGE_SIDE) {
    tooLarge(
      `a sponge of ${width} cells a side`,
      `${MAX_SPONGE_SIDE}`,
      words`Use a smaller {depth}`,
    );
  }
  const grid = Grid.from(raster);
  const edgesAt = reuse(height, raster.rowKey, (y) => edgesOf(grid.row(y), width));
  const rows = Array.from({ length: height }, (_, y) => edgesAt(y));
  const shared = new Int32Array(width + 1);

  function rowOf(y: number, z: number): Edges {
    if (!grid.get(y, z)) return NO_EDGES;
    if (rows[y] === rows[z]) return rows[y];
    let count = 0;
    forEachShared(rows[y], rows[z], true, (from, to) => {
      shared[count++] = from;
      shared[count++] = to;
    });
    return count > 0 ? shared.slice(0, count) : NO_EDGES;
  }

  if (!rows.some((edges, z) => edges.length > 0 && rows.some((_, y) => rowOf(y, z).length > 0))) {
    clash(
      'sponge',
      words`nothing is left of this {sponge}: every cell is drilled out along some axis. ${wayOut}.`,
    );
  }
  return {
    width,
    height,
    slices: width,
    slice: (z) => (z < 0 || z >= width ? NOTHING : (y) => rowOf(y, z)),
  };
}
