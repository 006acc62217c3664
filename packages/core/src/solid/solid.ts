import { checkDepth } from '../carpet.js';
import { CarpetError } from '../error.js';
import { digits, type Int, toBigInt } from '../integer.js';
import { limits } from '../limits.js';
import { checkChance } from '../random/carpet.js';
import { createRandomView } from '../random/view.js';
import { checkSides, type Raster, type Rect } from '../raster.js';
import { depthOfSize } from '../size.js';
import { createView } from '../view.js';
import { cellOf, checkWindow, contains } from '../window.js';
import { words } from '../words.js';
import { checkSolidPattern, SOLIDS, type SolidPattern, sidesOf } from './pattern.js';

/**
 * A carpet in three dimensions. It is immutable, and holds no cells. A slice is a carpet of mixed
 * levels: level k's pattern is the layer that z's kth digit picks.
 */
export class Solid {
  readonly depth: number;
  readonly pattern: SolidPattern;
  /** Cells along x, y and z. */
  readonly width: bigint;
  readonly height: bigint;
  readonly layers: bigint;
  /** The chance that each block which its pattern keeps survives, and which such solid it is. */
  readonly keep: number;
  readonly seed: number;

  /** The Menger sponge, unless a pattern is given. */
  constructor(
    depth: number,
    pattern: SolidPattern = SOLIDS.menger,
    options: { keep?: number; seed?: number } = {},
  ) {
    checkDepth(depth, limits.depth);
    this.depth = depth;
    this.pattern = checkSolidPattern(pattern);
    [this.width, this.height, this.layers] = sidesOf(this.pattern).map(
      (side) => BigInt(side) ** BigInt(depth),
    );
    ({ keep: this.keep = 1, seed: this.seed = 1 } = checkChance(options, false));
    Object.freeze(this);
  }

  /** The solid that is `size` cells along x. */
  static ofSize(
    size: Int,
    pattern: SolidPattern = SOLIDS.menger,
    options: { keep?: number; seed?: number } = {},
  ): Solid {
    return new Solid(
      depthOfSize(size, sidesOf(checkSolidPattern(pattern)).slice(0, 1)),
      pattern,
      options,
    );
  }

  /** The solid of its first levels, from 0 of them to all. */
  atDepth(depth: number): Solid {
    checkDepth(depth, this.depth);
    return new Solid(depth, this.pattern, { keep: this.keep, seed: this.seed });
  }

  /** Whether a cell is filled; false outside the solid. */
  get(x: Int, y: Int, z: Int): boolean {
    const [cell, layer] = [cellOf(x, y), toBigInt(z, 'z', 'BAD_WINDOW')];
    return (
      contains(this, cell) &&
      layer >= 0n &&
      layer < this.layers &&
      this.slice(z, cell).row(0)[0] !== 0
    );
  }

  /** The cells at height `z`, all or those in `rect`, as rows that are computed when asked for. */
  slice(z: Int, rect?: Rect): Raster {
    const { pattern, depth, keep, seed } = this;
    const layer = toBigInt(z, 'z', 'BAD_WINDOW');
    if (layer < 0n || layer >= this.layers)
      throw new CarpetError(
        'BAD_WINDOW',
        words`z is ${layer}. Expected a whole number from 0 to ${this.layers - 1n}.`,
      );
    const picked = digits(layer, Array<number>(depth).fill(pattern.length));
    const levels = picked.map((digit) => pattern[digit]);
    const box = checkWindow({ width: this.width, height: this.height, levels }, rect);
    checkSides(box.width, box.height);
    return keep === 1
      ? createView(levels, box)
      : createRandomView(levels, { seed, keep, shuffle: false }, box, picked);
  }
}

/** By shape, since a program may hold two copies of this package. */
export const isSolid = (value: unknown): value is Solid =>
  typeof (value as Solid)?.layers === 'bigint' && typeof (value as Solid).slice === 'function';
