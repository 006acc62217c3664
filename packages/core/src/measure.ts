import { asCarpet, type Carpet } from './carpet.js';
import { CarpetError, quote } from './error.js';
import { ratio } from './integer.js';
import { isMixed, type Shape, shapeOf } from './level.js';
import type { Pattern } from './pattern.js';
import { measureSolid, type SolidMeasures } from './solid/measure.js';
import { isSolid, type Solid } from './solid/solid.js';

/** A carpet in numbers. Sizes and counts are exact. */
export interface Measures {
  pattern: Pattern;
  /** Only if the levels differ: the pattern of each. */
  levels?: readonly Pattern[];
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
  /** The similarity dimension; null unless every pattern is square. */
  dimension: number | null;
  /** The Hausdorff dimension of the limit; null if the levels differ. */
  hausdorff: number | null;
}

/** Measures a solid of any depth, without building it. It must have no chance in it. */
export function measure(solid: Solid): SolidMeasures;
/** Measures a carpet of any depth, without drawing it. */
export function measure(carpet: Carpet): Measures;
export function measure(carpet: Carpet | Solid): Measures | SolidMeasures {
  if (isSolid(carpet)) return measureSolid(carpet);
  const { pattern, levels, depth, width, height } = asCarpet(carpet) ?? refuse(carpet);
  const contacts = new Map([...new Set(levels)].map((level) => [level, contactsOf(level)]));
  let [filled, removed] = [1n, 0n];
  // Pairs of filled cells that are neighbours, across and down.
  let pairs = [0n, 0n];
  for (const level of levels) {
    const { columns, rows, kept } = shapeOf(level);
    // Each cell gains the pattern's own pairs, and a pair gives one for each line filled at both ends.
    pairs = (contacts.get(level) ?? []).map(
      ({ touching, through }, axis) => filled * touching + pairs[axis] * through,
    );
    removed += filled * BigInt(columns * rows - kept);
    filled *= BigInt(kept);
  }
  return {
    pattern,
    ...(isMixed(levels) && { levels }),
    depth,
    width,
    height,
    filled,
    empty: width * height - filled,
    removed,
    perimeter: 4n * filled - 2n * (pairs[0] + pairs[1]),
    density: ratio(filled, width * height),
    dimension: dimensionOf((isMixed(levels) ? levels : [pattern]).map(shapeOf)),
    hausdorff: isMixed(levels) ? null : hausdorffOf(pattern),
  };
}

/** For rows, then columns: the neighbours inside a line, and the lines that are kept at both ends. */
function contactsOf(pattern: Pattern): { touching: bigint; through: bigint }[] {
  return linesOf(pattern).map((lines) => ({
    touching: BigInt(lines.join('.').match(/#(?=#)/g)?.length ?? 0),
    through: BigInt(lines.filter((line) => line[0] === '#' && line.endsWith('#')).length),
  }));
}

/** Its rows, and its columns. */
function linesOf(pattern: Pattern): (readonly string[])[] {
  return [pattern, [...pattern[0]].map((_, x) => pattern.map((row) => row[x]).join(''))];
}

/** McMullen's formula. With m long lines of n cells, it is log to base m of the sum of kept ^ (log m / log n). */
function hausdorffOf(pattern: Pattern): number {
  const [lines] = linesOf(pattern).sort((a, b) => a.length - b.length);
  const [few, many] = [Math.log2(lines.length), Math.log2(lines[0].length)];
  const kept = lines.map((line) => line.replaceAll('.', '').length);
  if (few === 0) return Math.log2(kept[0]) / many;
  return Math.log2(kept.reduce((sum, count) => sum + count ** (few / many), 0)) / few;
}

function dimensionOf(shapes: Shape[]): number | null {
  if (shapes.some(({ columns, rows }) => columns !== rows)) return null;
  const logOf = (part: 'kept' | 'columns'): number =>
    shapes.reduce((sum, shape) => sum + Math.log2(shape[part]), 0);
  return logOf('kept') / logOf('columns');
}

function refuse(given: unknown): never {
  if (asCarpet((given as { carpet?: unknown } | undefined)?.carpet)) {
    throw new CarpetError(
      'BAD_RASTER',
      'a RandomCarpet must be counted cell by cell. Write survey(random), from @carpet/render.',
    );
  }
  throw new CarpetError(
    'BAD_RASTER',
    `measure takes a Carpet or a Solid, and was given ${quote(given)}. Write measure(Carpet.ofSize(27)).`,
  );
}
