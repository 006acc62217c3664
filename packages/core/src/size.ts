import { CarpetError } from './error.js';
import { type Int, showPower, toBigInt } from './integer.js';
import { limits } from './limits.js';

/** The depth of the carpet that is `size` cells wide, in exact arithmetic. */
export function depthOfSize(size: Int, columns: number): number {
  const wanted = toBigInt(size, 'size', 'BAD_SIZE');
  if (columns === 1) {
    throw new CarpetError(
      'BAD_SIZE',
      'the pattern has only one column. Give a `depth`, not a size.',
    );
  }
  for (let depth = 0, width = 1n; depth <= limits.depth; depth++, width *= BigInt(columns)) {
    if (width === wanted) return depth;
    if (width > wanted) {
      const above = Math.max(depth, 1);
      const nearest = `${showPower(columns, above - 1)} and ${showPower(columns, above)}`;
      throw new CarpetError(
        'BAD_SIZE',
        `size ${wanted} is not a power of ${columns}. The nearest sizes are ${nearest}.`,
      );
    }
  }
  throw new CarpetError(
    'TOO_LARGE',
    `size ${wanted} is past the limit of depth ${limits.depth}. Try ${columns}^${limits.depth} or less.`,
  );
}
