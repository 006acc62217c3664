import { CarpetError } from './error.js';
import { type Int, showProduct, toBigInt } from './integer.js';
import { type Axis, basesOf } from './level.js';
import type { Pattern } from './pattern.js';
import { type Box, type Rect, toBox } from './raster.js';
import { type Words, words } from './words.js';

/** A carpet or a raster, as far as a window cares. */
interface Bounds {
  width: Int;
  height: Int;
  levels?: readonly Pattern[];
}

export function wholeOf({ width, height }: Bounds): Box {
  return { x: 0n, y: 0n, width: BigInt(width), height: BigInt(height) };
}

export function cellOf(x: Int, y: Int): Box {
  return {
    x: toBigInt(x, 'x', 'BAD_WINDOW'),
    y: toBigInt(y, 'y', 'BAD_WINDOW'),
    width: 1n,
    height: 1n,
  };
}

export function contains(bounds: Bounds, { x, y, width, height }: Box): boolean {
  return x >= 0n && y >= 0n && x + width <= bounds.width && y + height <= bounds.height;
}

/** The cells that `rect` names, or all of them. It must hold some, and none outside. */
export function checkWindow(bounds: Bounds, rect?: Rect): Box {
  if (rect === undefined || rect === null) return wholeOf(bounds);
  const box = toBox(rect);
  checkInside(bounds, box, () => words`window ${box.x},${box.y},${box.width},${box.height}`);
  return box;
}

export function checkInside(bounds: Bounds, box: Box, name: () => Words): void {
  const isEmpty = box.width === 0n || box.height === 0n;
  if (!isEmpty && contains(bounds, box)) return;
  const side = (axis: Axis, cells: Int): string =>
    bounds.levels ? showProduct(basesOf(bounds.levels, axis)) : String(cells);
  const size = `${side('columns', bounds.width)} × ${side('rows', bounds.height)}`;
  throw new CarpetError(
    'BAD_WINDOW',
    words`${name()} ${isEmpty ? 'holds no cell of' : 'reaches outside'} the ${bounds.levels ? 'carpet' : 'raster'}, which is ${size} cells. Coordinates start at 0.`,
  );
}
