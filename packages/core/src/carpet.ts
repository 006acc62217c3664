import { countFilled } from './count.js';
import { CarpetError, quote } from './error.js';
import { digits, type Int, showPower, toBigInt } from './integer.js';
import { limits } from './limits.js';
import { checkPattern, type Pattern, patterns } from './pattern.js';
import { type Box, checkSides, type Raster, type Rect, toBox } from './raster.js';
import { depthOfSize } from './size.js';
import { createView } from './view.js';

/** Where a cell falls in the pattern at one level. Level 1 makes the largest hole. */
export interface Step {
  level: number;
  column: number;
  row: number;
  kept: boolean;
}

/** A pattern applied `depth` times. It is immutable, and holds no cells. */
export class Carpet {
  readonly depth: number;
  readonly pattern: Pattern;
  readonly width: bigint;
  readonly height: bigint;

  /** Depth 0 is one filled cell. */
  constructor(depth: number, pattern: Pattern = patterns.carpet) {
    if (!Number.isInteger(depth) || depth < 0 || depth > limits.depth) {
      throw new CarpetError(
        depth > limits.depth ? 'TOO_LARGE' : 'BAD_DEPTH',
        `depth is ${quote(depth)}. Expected a whole number from 0 to the limit of ${limits.depth}.`,
      );
    }
    this.depth = depth;
    this.pattern = checkPattern(pattern);
    this.width = BigInt(pattern[0].length) ** BigInt(depth);
    this.height = BigInt(pattern.length) ** BigInt(depth);
    Object.freeze(this);
  }

  /** The carpet that is `size` cells wide. */
  static ofSize(size: Int, pattern: Pattern = patterns.carpet): Carpet {
    return new Carpet(depthOfSize(size, checkPattern(pattern)[0].length), pattern);
  }

  /** Whether a cell is filled; false outside the carpet. */
  get(x: Int, y: Int): boolean {
    return contains(this, cell(x, y)) && this.trace(x, y).every((step) => step.kept);
  }

  /** Filled cells in `rect`, clipped to the carpet. Time grows with the depth, not the area. */
  count(rect?: Rect): bigint {
    return countFilled(this.pattern, this.depth, toBox(rect ?? whole(this)));
  }

  /** The cells in `rect`, or all of them, as rows that are computed when asked for. */
  view(rect?: Rect): Raster {
    const box = toBox(rect ?? whole(this));
    checkInside(this, box, `window ${box.x},${box.y},${box.width},${box.height}`);
    checkSides(box.width, box.height);
    return createView(this.pattern, this.depth, box);
  }

  /** A cell's place in the pattern at every level. It is filled when every step is kept. */
  trace(x: Int, y: Int): Step[] {
    const box = cell(x, y);
    checkInside(this, box, `cell ${x},${y}`);
    const { pattern, depth } = this;
    const rows = digits(box.y, pattern.length, depth).reverse();
    return digits(box.x, pattern[0].length, depth)
      .reverse()
      .map((column, i) => ({
        level: i + 1,
        column,
        row: rows[i],
        kept: pattern[rows[i]][column] === '#',
      }));
  }
}

function whole({ width, height }: Carpet): Box {
  return { x: 0n, y: 0n, width, height };
}

function cell(x: Int, y: Int): Box {
  return {
    x: toBigInt(x, 'x', 'BAD_WINDOW'),
    y: toBigInt(y, 'y', 'BAD_WINDOW'),
    width: 1n,
    height: 1n,
  };
}

function contains(carpet: Carpet, { x, y, width, height }: Box): boolean {
  return x >= 0n && y >= 0n && x + width <= carpet.width && y + height <= carpet.height;
}

function checkInside(carpet: Carpet, box: Box, what: string): void {
  const empty = box.width * box.height === 0n;
  if (!empty && contains(carpet, box)) return;
  const { pattern, depth } = carpet;
  const size = `${showPower(pattern[0].length, depth)} × ${showPower(pattern.length, depth)}`;
  throw new CarpetError(
    'BAD_WINDOW',
    `${what} ${empty ? 'holds no cell of' : 'reaches outside'} the carpet, which is ${size} cells. Coordinates start at 0.`,
  );
}
