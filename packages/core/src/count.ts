import { digits } from './integer.js';
import type { Pattern } from './pattern.js';
import type { Box } from './raster.js';

/** The filled cells in a box, which may reach outside the carpet. */
export function countFilled(pattern: Pattern, depth: number, box: Box): bigint {
  const [columns, rows] = [pattern[0].length, pattern.length];
  const [width, height] = [columns, rows].map((base) => BigInt(base) ** BigInt(depth));

  // sums[r][c] counts the kept cells above row r and left of column c.
  const sums = [Array<number>(columns + 1).fill(0)];
  for (const [r, row] of pattern.entries()) {
    let run = 0;
    sums.push(sums[r].map((above, c) => above + (row[c - 1] === '#' ? ++run : run)));
  }
  const sum = (c: number, r: number): bigint => BigInt(sums[r][c]);

  /** Cells above and left of a corner: refines the kept blocks level by level, sorted by cut. */
  function before(x: bigint, y: bigint): bigint {
    if (x <= 0n || y <= 0n) return 0n;
    const [xs, ys] = [digits(x, columns, depth), digits(y, rows, depth)];
    let whole = BigInt(x >= width && y >= height);
    let cutByX = BigInt(x < width && y >= height);
    let cutByY = BigInt(x >= width && y < height);
    let corner = BigInt(x < width && y < height);
    for (let i = depth - 1; i >= 0; i--) {
      const [c, r] = [xs[i], ys[i]];
      whole *= sum(columns, rows);
      whole += cutByX * sum(c, rows) + cutByY * sum(columns, r) + corner * sum(c, r);
      cutByX = cutByX * (sum(c + 1, rows) - sum(c, rows)) + corner * (sum(c + 1, r) - sum(c, r));
      cutByY =
        cutByY * (sum(columns, r + 1) - sum(columns, r)) + corner * (sum(c, r + 1) - sum(c, r));
      if (pattern[r][c] !== '#') corner = 0n;
    }
    return whole;
  }

  const { x, y } = box;
  const [right, bottom] = [x + box.width, y + box.height];
  return before(right, bottom) - before(x, bottom) - before(right, y) + before(x, y);
}
