import type { Carpet } from './carpet.js';
import type { Pattern } from './pattern.js';

/** A carpet in numbers. Sizes and counts are exact. */
export interface Measures {
  pattern: Pattern;
  depth: number;
  width: bigint;
  height: bigint;
  filled: bigint;
  empty: bigint;
  /** Blocks taken out, over all levels. */
  removed: bigint;
  /** Unit edges between a filled cell and an empty one or the outside. */
  perimeter: bigint;
  /** The filled share of the area; 0 when that is too small for a double. */
  density: number;
  /** The similarity dimension; null unless the pattern is square. */
  dimension: number | null;
}

/** Measures a carpet of any depth, without drawing it. */
export function measure({ pattern, depth, width, height }: Carpet): Measures {
  const columns = [...pattern[0]].map((_, x) => pattern.map((row) => row[x]).join(''));
  const kept = BigInt(pattern.join('').replaceAll('.', '').length);
  const filled = kept ** BigInt(depth);
  // 1 + kept + kept² + …: the blocks that the pattern is applied to.
  const applied = kept === 1n ? BigInt(depth) : (filled - 1n) / (kept - 1n);
  const shared = sharedEdges(pattern, kept, depth) + sharedEdges(columns, kept, depth);
  return {
    pattern,
    depth,
    width,
    height,
    filled,
    empty: width * height - filled,
    removed: (BigInt(columns.length * pattern.length) - kept) * applied,
    perimeter: 4n * filled - 2n * shared,
    density: ratio(filled, width * height),
    dimension:
      columns.length === pattern.length
        ? Math.log2(Number(kept)) / Math.log2(pattern.length)
        : null,
  };
}

/**
 * Pairs of filled cells that are neighbours along `lines`. Each level repeats the pairs in every
 * kept block, and adds those across two touching blocks: one for each line filled at both ends.
 */
function sharedEdges(lines: readonly string[], kept: bigint, depth: number): bigint {
  const touching = BigInt(lines.join('.').match(/#(?=#)/g)?.length ?? 0);
  const through = BigInt(lines.filter((line) => line[0] === '#' && line.endsWith('#')).length);
  let pairs = 0n;
  for (let level = 0, across = touching; level < depth; level++, across *= through) {
    pairs = pairs * kept + across;
  }
  return pairs;
}

/** `part / whole`, where either may be too large for a double. */
function ratio(part: bigint, whole: bigint): number {
  const shift = whole.toString(2).length - part.toString(2).length;
  return (Number((part << BigInt(shift + 128)) / whole) / 2 ** 128) * 2 ** -shift;
}
