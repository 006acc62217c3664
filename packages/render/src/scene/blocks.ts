import type { Raster } from '@carpet/core';
import { basesOf, both, type Pair, product } from '@carpet/core/internal';
import { hasLevels, levelsOf, type Scene } from './scene.js';

/** How the blocks of one level lie along a side of the window. */
export interface Run {
  first: bigint;
  count: bigint;
  /** The cells in a block. One that is longer than the window is cut down to its length. */
  side: bigint;
  /** The cells of the first block that lie before the window. */
  before: bigint;
  isCut: boolean;
}

/** The blocks of a level that the window touches. Without a level, they are its cells. */
export function runsOf({ source, window }: Scene, level?: number): Pair<Run> {
  const finer = hasLevels(source) && level !== undefined ? levelsOf(source).slice(level) : [];
  return both((axis) => {
    const [start, length] = axis ? [window.y, window.height] : [window.x, window.width];
    const side = product(basesOf(finer, axis ? 'rows' : 'columns'));
    const first = start / side;
    const count = (start + length - 1n) / side - first + 1n;
    const inFirst = (first + 1n) * side - start;
    if (side <= length) return { first, count, side, before: side - inFirst, isCut: false };
    return {
      first,
      count,
      side: length,
      before: inFirst < length ? length - inFirst : 0n,
      isCut: true,
    };
  });
}

/** Those blocks, a cell each: a raster, and where in it they start. */
export function blocksOf(
  { source }: Scene,
  [across, down]: Pair<Run>,
  level?: number,
): [Raster, Pair] {
  if (!hasLevels(source)) return [source, [Number(across.first), Number(down.first)]];
  const rect = { x: across.first, y: down.first, width: across.count, height: down.count };
  return [(level === undefined ? source : source.atDepth(level)).view(rect), [0, 0]];
}
