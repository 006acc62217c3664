import { CarpetError } from './error.js';
import { type Int, showProduct, toBigInt } from './integer.js';
import { limits } from './limits.js';
import { words } from './words.js';

/** The depth that is `size` cells wide, in exact arithmetic, if levels have these columns in turn. */
export function depthOfSize(size: Int, cycle: readonly number[]): number {
  const wanted = toBigInt(size, 'size', 'BAD_SIZE');
  if (cycle.every((columns) => columns === 1)) {
    throw new CarpetError(
      'BAD_SIZE',
      words`the pattern has only one column. Give a {depth}, not a size.`,
    );
  }
  const bases: number[] = [];
  for (let width = 1n; width !== wanted; ) {
    if (bases.length === limits.depth) {
      throw new CarpetError(
        'TOO_LARGE',
        words`size ${wanted} is past the limit of depth ${limits.depth}. Try ${showProduct(bases)} or less.`,
      );
    }
    const below = width;
    bases.push(cycle[bases.length % cycle.length]);
    width *= BigInt(bases[bases.length - 1]);
    if (width <= wanted || width === below) continue;
    const kind = new Set(cycle).size > 1 ? 'the width at any depth' : `a power of ${cycle[0]}`;
    throw new CarpetError(
      'BAD_SIZE',
      words`size ${wanted} is not ${kind}. The nearest sizes are ${showProduct(bases.slice(0, -1))} and ${showProduct(bases)}.`,
      { details: { given: size, nearest: [below, width] } },
    );
  }
  return bases.length;
}
