import type { Pattern } from '@carpet/core';
import { densityOf, shapeOf } from '@carpet/core/internal';

/** Refining stops at blocks with this little filled area, in pixels; it bounds a pixel's error. */
const NEGLIGIBLE_AREA = 1 / 512;
/** A pixel edge is placed to within this much of a pixel. */
const NEGLIGIBLE_SHIFT = 1 / 4096;

/** How a block divides at one level. Tables have a row and a column to spare. */
export interface Level {
  columns: number;
  rows: number;
  kept: number;
  density: number;
  keeps: Uint8Array;
  /** The share of the kept cells that lie above and left of each corner. */
  before: Float64Array;
}

/** Pixel edges in one direction. */
export interface PixelEdges {
  /** Where each falls in the block, from 0 to 1. */
  positions: Float64Array;
  /** The block's side. */
  pixels: number;
}

export interface Patch {
  /** From the coarsest. */
  levels: Level[];
  columns: PixelEdges;
  rows: PixelEdges;
}

export function createLevel(pattern: Pattern): Level {
  const { columns, rows, kept, sums } = shapeOf(pattern);
  const keeps = Uint8Array.from(sums, (_, at) =>
    Number(pattern[Math.floor(at / (columns + 1))]?.[at % (columns + 1)] === '#'),
  );
  return {
    columns,
    rows,
    kept,
    density: densityOf([pattern]),
    keeps,
    before: Float64Array.from(sums, (sum) => sum / (kept || 1)),
  };
}

/**
 * Makes a function that adds, for each corner on one line of the pixel grid, the block's filled
 * area above and left of it. At each level that area has four parts:
 *
 *     whole  whole | cut        Whole blocks come from a table. A block cut by one line gives a
 *     -------------+-----       share that depends on that line alone, and is worked out ahead.
 *     cut    cut   | corner     Only the corner block is refined, and only while it is kept.
 */
export function areaBefore(block: Patch): (y: number, areas: Float64Array) => void {
  const levels = block.levels.filter(({ columns, rows, kept }) => columns * rows > 1 || !kept);
  const density = levels.reduce((all, level) => all * level.density, 1);
  const masses = [block.columns.pixels * block.rows.pixels * density];
  let depth = 0;
  for (; depth < levels.length && masses[depth] > NEGLIGIBLE_AREA; depth++) {
    masses.push(masses[depth] / levels[depth].kept);
  }
  const xs = locate(block.columns, levels, depth, 'columns');
  const ys = locate(block.rows, levels, depth, 'rows');
  const live = new Int32Array(block.columns.positions.length);

  return (y, areas) => {
    let count = live.length;
    for (let x = 0; x < count; x++) live[x] = x;
    for (let index = 0; index < depth; index++) {
      const { columns, keeps, before } = levels[index];
      const mass = masses[index];
      const digits = xs.digits[index];
      const left = xs.shares[index + 1];
      const above = ys.shares[index + 1][y];
      const line = ys.digits[index][y] * (columns + 1);
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const x = live[i];
        const at = line + digits[x];
        const whole = before[at];
        const cut = (before[at + 1] - whole) * left[x] + (before[at + columns + 1] - whole) * above;
        areas[x] += mass * (whole + cut);
        live[kept] = x;
        kept += keeps[at];
      }
      count = kept;
    }
    const rest = masses[depth] * ys.shares[depth][y];
    const left = xs.shares[depth];
    for (let i = 0; i < count; i++) areas[live[i]] += rest * left[live[i]];
  };
}

/** For each edge, the share of a block's filled area that lies before it. */
export function sharesBefore(
  edges: PixelEdges,
  levels: Level[],
  axis: 'columns' | 'rows',
): Float64Array {
  return locate(edges, levels, 0, axis).shares[0];
}

/** For each level to `depth` and each edge: its digit, and its block's filled share before it. */
function locate(
  { positions, pixels }: PixelEdges,
  levels: Level[],
  depth: number,
  axis: 'columns' | 'rows',
): { digits: Uint8Array[]; shares: Float64Array[] } {
  const digits: Uint8Array[] = [];
  const rest = positions.slice();
  let side = pixels;
  for (const { [axis]: base } of levels) {
    if (digits.length >= depth && side < NEGLIGIBLE_SHIFT) break;
    const level = new Uint8Array(rest.length);
    for (let i = 0; i < rest.length; i++) {
      level[i] = Math.min(rest[i] * base, base - 1);
      rest[i] = rest[i] * base - level[i];
    }
    digits.push(level);
    side /= base;
  }

  const shares = [rest];
  for (let index = digits.length - 1; index >= 0; index--) {
    const { columns, rows, before } = levels[index];
    // The last row of the table sums whole columns, and the last column whole rows.
    const [first, step] = axis === 'columns' ? [rows * (columns + 1), 1] : [columns, columns + 1];
    const coarser = shares[0].map((share, i) => {
      const at = first + digits[index][i] * step;
      return before[at] + (before[at + step] - before[at]) * share;
    });
    if (index >= depth) shares.pop();
    shares.unshift(coarser);
  }
  return { digits, shares };
}
