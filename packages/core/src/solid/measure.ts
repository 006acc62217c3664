import { CarpetError } from '../error.js';
import { ratio } from '../integer.js';
import { sidesOf } from './pattern.js';
import type { Solid } from './solid.js';

/** A solid in numbers. The counts are exact. */
export interface SolidMeasures {
  filled: bigint;
  /** Faces between a filled cell and an empty one or the outside. */
  surface: bigint;
  /** The filled share of the volume; 0 when that is too small for a double. */
  density: number;
  /** The similarity dimension; null unless the pattern is a cube. */
  dimension: number | null;
}

export function measureSolid({
  pattern,
  depth,
  width,
  height,
  layers,
  keep,
}: Solid): SolidMeasures {
  if (keep < 1)
    throw new CarpetError(
      'BAD_RASTER',
      'a random Solid must be counted cell by cell. Write survey(solid), from @carpet/render.',
    );
  const cells = pattern.flat().join('');
  const sides = sidesOf(pattern);
  const kept = [...cells].flatMap((cell, index) => (cell === '#' ? index : []));
  const contacts = sides.map((side, axis) => {
    const stride = sides.slice(0, axis).reduce((all, each) => all * each, 1);
    const along = (index: number): number => Math.floor(index / stride) % side;
    return {
      touching: BigInt(
        kept.filter((index) => along(index) < side - 1 && cells[index + stride] === '#').length,
      ),
      through: BigInt(
        kept.filter((index) => along(index) === 0 && cells[index + (side - 1) * stride] === '#')
          .length,
      ),
    };
  });
  // As in a carpet: each cell gains the pattern's own pairs, and a pair gives one for each line kept at both ends.
  let [filled, pairs] = [1n, [0n, 0n, 0n]];
  for (let level = 0; level < depth; level++) {
    pairs = contacts.map(
      ({ touching, through }, axis) => filled * touching + pairs[axis] * through,
    );
    filled *= BigInt(kept.length);
  }
  return {
    filled,
    surface: 6n * filled - 2n * (pairs[0] + pairs[1] + pairs[2]),
    density: ratio(filled, width * height * layers),
    dimension: new Set(sides).size === 1 ? Math.log2(kept.length) / Math.log2(sides[0]) : null,
  };
}
