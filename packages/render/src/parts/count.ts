import type { Solid } from '@carpet/core';
import { countSolid, ratio, sidesOf } from '@carpet/core/internal';
import { bodyOf, fitsBody } from './body.js';
import { sweep } from './sweep.js';

/** The sponge of 729 fits, and takes a few seconds. */
const MOST_SWEPT = 2 ** 29;

/** What only a sweep can tell is null past `MOST_SWEPT` cells. */
export interface SolidFacts {
  filled: bigint | null;
  surface: bigint | null;
  density: number | null;
  /** Null unless the pattern is a cube, with no chance in it. */
  dimension: number | null;
  pieces: bigint | null;
  through: Record<'x' | 'y' | 'z', boolean> | null;
}

export function factsOf(solid: Solid): SolidFacts {
  const { pattern, keep, width, height, layers } = solid;
  const work = fitsBody(solid, MOST_SWEPT) ? sweep(bodyOf(solid)) : undefined;
  let step = work?.next();
  while (step && !step.done) step = work?.next();
  const swept = step?.value;
  const counts = keep === 1 ? countSolid(solid) : swept;
  const [side, ...others] = sidesOf(pattern);
  const kept = pattern.flat().join('').replaceAll('.', '').length;
  return {
    filled: counts ? BigInt(counts.filled) : null,
    surface: counts ? BigInt(counts.surface) : null,
    density: counts ? ratio(BigInt(counts.filled), width * height * layers) : null,
    dimension:
      keep === 1 && others.every((other) => other === side)
        ? Math.log2(kept) / Math.log2(side)
        : null,
    pieces: swept ? BigInt(swept.pieces) : null,
    through: swept ? { x: swept.through[0], y: swept.through[1], z: swept.through[2] } : null,
  };
}
