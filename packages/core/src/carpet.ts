import { type Block, removedBlocks } from './blocks.js';
import { countFilled } from './count.js';
import { CarpetError, quote } from './error.js';
import { digits, type Int, product } from './integer.js';
import { basesOf } from './level.js';
import { limits } from './limits.js';
import { checkPattern, type Pattern, patterns } from './pattern.js';
import { checkSides, type Raster, type Rect, toBox } from './raster.js';
import { depthOfSize } from './size.js';
import { createView } from './view.js';
import { cellOf, checkInside, checkWindow, contains, wholeOf } from './window.js';
import { words } from './words.js';

/** Each frame with a palette, and each tile, asks for the same few, whose sides are slow to multiply out. */
const shallower = /* @__PURE__ */ new WeakMap<Carpet, Carpet[]>();

/** Where a cell falls in the pattern at one level. Level 1 makes the largest hole. */
export interface Step {
  level: number;
  column: number;
  row: number;
  kept: boolean;
}

/** A list of levels, each of which applies a pattern. It is immutable, and holds no cells. */
export class Carpet {
  declare readonly depth: number;
  /** The pattern of level 1, which a carpet of depth 0 has too. */
  declare readonly pattern: Pattern;
  /** A pattern for each level, level 1 first. */
  declare readonly levels: readonly Pattern[];
  declare readonly width: bigint;
  declare readonly height: bigint;

  /** One pattern at every level. Depth 0 is one filled cell. */
  constructor(depth: number, pattern: Pattern = patterns.carpet) {
    checkDepth(depth, limits.depth);
    const checked = checkPattern(pattern, (fix) => `new Carpet(${depth}, ${fix})`);
    fill(this, checked, Array<Pattern>(depth).fill(checked));
  }

  /** The carpet that is `size` cells wide. */
  static ofSize(size: Int, pattern: Pattern = patterns.carpet): Carpet {
    const checked = checkPattern(pattern, (fix) => `Carpet.ofSize(${quote(size)}, ${fix})`);
    return new Carpet(depthOfSize(size, basesOf([checked], 'columns')), checked);
  }

  /** A pattern for each level, level 1 first. There must be at least one. */
  static fromLevels(levels: readonly Pattern[]): Carpet {
    if (!Array.isArray(levels) || !Array.isArray(levels[0])) {
      throw new CarpetError(
        'BAD_PATTERN',
        'the levels are no list of patterns. Expected one such as [patterns.carpet, patterns.vicsek].',
      );
    }
    checkDepth(levels.length, limits.depth);
    // Equal patterns become one object, and each is checked once.
    const [byObject, byText] = [new Map<Pattern, Pattern>(), new Map<string, Pattern>()];
    const checked = Array.from(levels, (given: Pattern) => {
      if (!byObject.has(given)) {
        const pattern = checkPattern(given);
        if (!byText.has(pattern.join())) byText.set(pattern.join(), pattern);
        byObject.set(given, byText.get(pattern.join()) as Pattern);
      }
      return byObject.get(given) as Pattern;
    });
    return fill(Object.create(Carpet.prototype), checked[0], checked);
  }

  /** The carpet of its first levels, from 0 of them to all. */
  atDepth(depth: number): Carpet {
    checkDepth(depth, this.depth);
    const known = shallower.get(this) ?? [];
    shallower.set(this, known);
    known[depth] ??= fill(
      Object.create(Carpet.prototype),
      this.pattern,
      this.levels.slice(0, depth),
    );
    return known[depth];
  }

  /** Whether a cell is filled; false outside the carpet. */
  get(x: Int, y: Int): boolean {
    return contains(this, cellOf(x, y)) && this.trace(x, y).every((step) => step.kept);
  }

  /** Filled cells in `rect`, clipped to the carpet. Time grows with the depth, not the area. */
  count(rect?: Rect): bigint {
    return countFilled(this.levels, toBox(rect ?? wholeOf(this)));
  }

  /** The cells in `rect`, or all of them, as rows that are computed when asked for. */
  view(rect?: Rect): Raster {
    const box = checkWindow(this, rect);
    checkSides(box.width, box.height);
    return createView(this.levels, box);
  }

  /** The blocks that are removed, lazily and level 1 first: all, or those that overlap `rect`. */
  removedBlocks(rect?: Rect): Iterable<Block> {
    const box = toBox(rect ?? wholeOf(this));
    return { [Symbol.iterator]: () => removedBlocks(this.levels, box) };
  }

  /** A cell's place in the pattern at every level. It is filled when every step is kept. */
  trace(x: Int, y: Int): Step[] {
    const cell = cellOf(x, y);
    checkInside(this, cell, () => words`cell ${cell.x},${cell.y}`);
    const columns = digits(cell.x, basesOf(this.levels, 'columns'));
    const rows = digits(cell.y, basesOf(this.levels, 'rows'));
    return this.levels.map((pattern, i) => ({
      level: i + 1,
      column: columns[i],
      row: rows[i],
      kept: pattern[rows[i]][columns[i]] === '#',
    }));
  }
}

/** Gives a new carpet its fields, from patterns that have been checked. */
function fill(carpet: Carpet, pattern: Pattern, levels: Pattern[]): Carpet {
  const [width, height] = [product(basesOf(levels, 'columns')), product(basesOf(levels, 'rows'))];
  Object.assign(carpet, {
    depth: levels.length,
    pattern,
    levels: Object.freeze(levels),
    width,
    height,
  });
  return Object.freeze(carpet);
}

export function checkDepth(depth: number, most: number): void {
  if (Number.isInteger(depth) && depth >= 0 && depth <= most) return;
  const isPastLimit = typeof depth === 'number' && depth > most && most === limits.depth;
  throw new CarpetError(
    isPastLimit ? 'TOO_LARGE' : 'BAD_DEPTH',
    `depth is ${quote(depth)}. Expected a whole number from 0 to the limit of ${most}.`,
    { details: { option: 'depth', given: depth } },
  );
}

/** By shape, since a program may hold two copies of this package, and one may be older. */
export function asCarpet(value: unknown): Carpet | undefined {
  if (value instanceof Carpet) return value;
  const { levels, pattern, depth } = (value ?? {}) as Partial<Carpet>;
  if (!pattern || typeof depth !== 'number') return undefined;
  return levels?.length ? Carpet.fromLevels(levels) : new Carpet(depth, pattern);
}
