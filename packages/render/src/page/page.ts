// What SVG and PDF share: a page, and the shapes that are filled on it.
import type { Pattern, Raster } from '@carpet/core';
import { checkSides, SHRINK } from '@carpet/core/internal';
import { type Color, isOpaque, isVisible } from '../options/color.js';
import { checkInches, MM_AN_INCH } from '../options/length.js';
import { MAX_PATH_CELLS } from '../options/limits.js';
import { tooLarge } from '../options/refuse.js';
import type { Settings } from '../options/table.js';
import { both, type Pair } from '../scene/blocks.js';
import { rasterOf } from '../scene/frame.js';
import type { Stack } from '../scene/layers.js';
import { PIXELS_AN_INCH, placeOnPage } from '../scene/place.js';
import { isCarpet, type Scene } from '../scene/scene.js';

/** A rectangle in cells, with the picture's corner at 0,0. */
export interface Area {
  start: Pair;
  size: Pair;
}

export interface Page {
  /** In `unit`, which is empty for pixels. */
  size: Pair;
  unit: string;
  /** How many inches a unit is. */
  inches: number;
  view: Area;
  picture: Area;
  /** The page and the picture together, since either may reach past the other. */
  sheet: Area;
}

export function pageOf(scene: Scene, settings: Settings): Page {
  checkSides(scene.width, scene.height);
  const [spans, { unit, inches = 1 / PIXELS_AN_INCH }] = placeOnPage(scene, settings);
  const cells: Pair = [Number(scene.width), Number(scene.height)];
  const inCells = (axis: 0 | 1, length: number): number =>
    (length * cells[axis]) / spans[axis].length;
  const view = {
    start: both((axis) => inCells(axis, -spans[axis].offset)),
    size: both((axis) => inCells(axis, spans[axis].size)),
  };
  const start = both((axis) => Math.min(view.start[axis], 0));
  const size = both(
    (axis) => Math.max(view.start[axis] + view.size[axis], cells[axis]) - start[axis],
  );
  return {
    size: both((axis) => spans[axis].size),
    unit,
    inches,
    view,
    picture: { start: [0, 0], size: cells },
    sheet: { start, size },
  };
}

/** An outline's width, in cells. Some cutters engrave a line of over 0.003 in, and do not cut it. */
export function strokeOf({ size, unit, inches, view }: Page, { stroke }: Settings): number {
  const inCells = (length: number): number => ((length / inches) * view.size[0]) / size[0];
  if (stroke) return inCells(checkInches('stroke', stroke.inches ?? stroke.value / PIXELS_AN_INCH));
  return Math.min(0.2, inCells(unit ? 0.07 / MM_AN_INCH : 1 / PIXELS_AN_INCH));
}

/** The side of a cell in millimetres, if the page has a size on paper. */
export function cellOnPaper({ size, unit, inches, view }: Page): number | undefined {
  return unit ? (size[0] * inches * MM_AN_INCH) / view.size[0] : undefined;
}

export function checkPathCells(what: string, { width, height }: Scene): void {
  if (width * height > MAX_PATH_CELLS)
    tooLarge(`${what} for ${width} × ${height} cells`, '2^26 cells', SHRINK);
}

/** A unit is always one cell, since the scale is in the size of the page. */
export const cellsOf = (scene: Scene): Required<Raster> => rasterOf({ ...scene, scale: 1 });

/** One even-odd shape: some rectangles, and the boundaries of some cells. */
export interface Fill {
  color: Color;
  areas: Area[];
  cells?: Required<Raster>;
}

/**
 * The shapes of a picture, in the order that they are painted. Shapes that abut show a seam, so
 * each runs on under the layers above it, as far as those are opaque.
 */
export function fillsOf({ background, layers }: Stack, page: Page): Fill[] {
  const rasters = layers.map(({ scene }) => cellsOf(scene));
  const top = layers.length - 1;
  const { source } = layers[top].scene;
  const clearAbove = (index: number): Required<Raster> | undefined =>
    rasters.find((_, above) => above > index && !isOpaque(layers[above].color));

  const clear = clearAbove(-1);
  const ground: Fill = clear
    ? { color: background, areas: [page.sheet, page.picture], cells: difference(undefined, clear) }
    : { color: background, areas: [page.sheet] };
  let shapes = layers.map(({ color }, index) => ({
    color,
    cells: difference(rasters[index], clearAbove(index)),
  }));
  // Holes that never meet are simply laid on the filled colour, which leaves their rims untinted.
  if (!clear && isCarpet(source) && source.levels.every(hasSolidRim)) {
    const holes = layers.slice(0, top).map(({ color }, index) => ({
      color,
      cells: difference(rasters[index], rasters[index + 1]),
    }));
    shapes = [{ color: layers[top].color, cells: rasters[0] }, ...holes];
  }
  return [ground, ...shapes.map((shape) => ({ ...shape, areas: [] }))].filter(({ color }) =>
    isVisible(color),
  );
}

export function hasSolidRim(pattern: Pattern): boolean {
  const sides = pattern.map((row) => row[0] + row.at(-1));
  return ![pattern[0], pattern.at(-1), ...sides].join('').includes('.');
}

/** The cells of `outer`, or all cells, less those of `inner`. */
function difference(outer?: Required<Raster>, inner?: Required<Raster>): Required<Raster> {
  if (!inner) return outer as Required<Raster>;
  return {
    ...inner,
    rowKey: (y) => `${outer?.rowKey(y)} ${inner.rowKey(y)}`,
    row(y) {
      const cells = outer?.row(y);
      return inner.row(y).map((byte, i) => (cells?.[i] ?? 0xff) & ~byte);
    },
  };
}
