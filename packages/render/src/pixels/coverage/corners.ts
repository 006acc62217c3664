import type { Carpet, Pattern } from '@carpet/core';
import { basesOf, type Pair, ratio } from '@carpet/core/internal';
import type { Scene } from '../../scene/scene.js';
import { areaBefore, createLevel, type Level, type Patch, type PixelEdges } from './block-area.js';
import type { Coverage, Extent } from './types.js';

/** One direction of the window, cut into the one or two aligned blocks that it crosses. */
interface Crossing {
  /** How many of the finest levels lie inside a block. */
  levels: number;
  blocks: (PixelEdges & { start: bigint })[];
}

/**
 * Area averaging without drawing the cells, so that its cost follows the pixels for any patterns.
 * A pixel's filled area is a sum over its four corners of the filled area above and left of each.
 */
export function cornerCoverage(carpet: Carpet, scene: Scene, extents: Pair<Extent>): Coverage {
  const { levels, depth } = carpet;
  const { window, through = depth } = scene;
  const across = cut(basesOf(levels, 'columns'), [window.x, window.width], extents[0]);
  const down = cut(basesOf(levels, 'rows'), [window.y, window.height], extents[1]);
  const width = extents[0].along.length - 1;

  // A level coarser than an axis's blocks has one fixed digit there, so it is a slice of the pattern.
  const slices = new Map<Pattern, Map<string, Level>>();
  const levelsAt = (x: bigint, y: bigint): Level[] =>
    carpet.trace(x, y).map(({ level, column, row }) => {
      const pattern = levels[level - 1];
      const isInside = (axis: Crossing): boolean => depth - level < axis.levels;
      const fixed = {
        column: isInside(across) ? undefined : column,
        row: isInside(down) ? undefined : row,
      };
      const isSolid = level > through;
      const made = slices.get(pattern) ?? new Map<string, Level>();
      const key = JSON.stringify({ ...fixed, isSolid });
      const slice =
        made.get(key) ?? createLevel(sliceOf(isSolid ? solid(pattern) : pattern, fixed));
      slices.set(pattern, made.set(key, slice));
      return slice;
    });

  let adders: ReturnType<typeof areaBefore>[] | undefined;
  const cornersAt = (y: number, areas: Float64Array): void => {
    adders ??= down.blocks
      .flatMap((rows) =>
        across.blocks.map(
          (columns): Patch => ({ levels: levelsAt(columns.start, rows.start), columns, rows }),
        ),
      )
      .map(areaBefore);
    areas.fill(0);
    for (const add of adders) add(y, areas);
  };

  const shares = new Float32Array(width);
  let [above, below] = [new Float64Array(width + 1), new Float64Array(width + 1)];
  let next = -1;
  return {
    rowKey: (y) => y,
    *row(y) {
      if (y === next) [above, below] = [below, above];
      else cornersAt(y, above);
      next = y + 1;
      cornersAt(next, below);
      for (let x = 0; x < width; x++) shares[x] = below[x + 1] - below[x] - above[x + 1] + above[x];
      yield;
      return shares;
    },
  };
}

function cut(
  bases: number[],
  [start, length]: bigint[],
  { along, length: covered }: Extent,
): Crossing {
  let levels = 0;
  let side = 1n;
  while (side < length) side *= BigInt(bases[bases.length - ++levels]);
  const span = ratio(length, side);

  const blocks: Crossing['blocks'] = [];
  for (let at = start - (start % side); at < start + length; at += side) {
    const offset = ratio(start - at, side);
    const positions = along.map((share) => clamp(offset + share * span));
    blocks.push({ start: at, positions, pixels: covered / span });
  }
  return { levels, blocks };
}

const solid = (pattern: Pattern): Pattern => pattern.map((row) => row.replaceAll('.', '#'));

function sliceOf(pattern: Pattern, { column, row }: { column?: number; row?: number }): Pattern {
  const rows = row === undefined ? pattern : [pattern[row]];
  return column === undefined ? rows : rows.map((line) => line[column]);
}

function clamp(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}
