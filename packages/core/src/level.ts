import type { Pattern } from './pattern.js';

/** A level's pattern in numbers. */
export interface Shape {
  pattern: Pattern;
  columns: number;
  rows: number;
  /** How many cells it keeps. */
  kept: number;
  /** At `row * (columns + 1) + column`: the kept cells above that row and left of that column. */
  sums: Int32Array;
}

const shapes = /* @__PURE__ */ new WeakMap<Pattern, Shape>();

/** Worked out once for each pattern, however many levels use it. */
export function shapeOf(pattern: Pattern): Shape {
  let shape = shapes.get(pattern);
  if (!shape) {
    const [columns, rows] = [pattern[0].length, pattern.length];
    const stride = columns + 1;
    const sums = new Int32Array(stride * (rows + 1));
    for (let row = 0; row < rows; row++) {
      for (let column = 0, run = 0; column < columns; column++) {
        if (pattern[row][column] === '#') run++;
        sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + run;
      }
    }
    shape = { pattern, columns, rows, kept: sums[sums.length - 1], sums };
    shapes.set(pattern, shape);
  }
  return shape;
}

export type Axis = 'columns' | 'rows';

/** Each level's columns or rows: the bases of a coordinate's digits. */
export function basesOf(levels: readonly Pattern[], axis: Axis): number[] {
  return levels.map((pattern) => (axis === 'columns' ? pattern[0].length : pattern.length));
}

/** Whether the levels differ. In a carpet, equal patterns are one object. */
export function isMixed(levels: readonly Pattern[]): boolean {
  return levels.some((pattern) => pattern !== levels[0]);
}

/** A list of patterns, repeated down to a depth. */
export function repeated(cycle: readonly Pattern[], depth: number): Pattern[] {
  return Array.from({ length: depth }, (_, index) => cycle[index % cycle.length]);
}

/** The share of its area that is left after these levels, if each kept block has this chance. */
export function densityOf(levels: readonly Pattern[], keep = 1): number {
  return levels
    .map(shapeOf)
    .reduce((all, { kept, columns, rows }) => (all * keep * kept) / columns / rows, 1);
}
