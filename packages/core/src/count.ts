import { digits, product } from './integer.js';
import { basesOf, shapeOf } from './level.js';
import type { Pattern } from './pattern.js';
import type { Box } from './raster.js';

/** The filled cells in a box, which may reach outside the carpet. */
export function countFilled(levels: readonly Pattern[], box: Box): bigint {
  const [across, down] = [basesOf(levels, 'columns'), basesOf(levels, 'rows')];
  const [width, height] = [product(across), product(down)];

  /** Cells above and left of a corner: refines the kept blocks level by level, sorted by cut. */
  function before(x: bigint, y: bigint): bigint {
    if (x <= 0n || y <= 0n) return 0n;
    const [xs, ys] = [digits(x, across), digits(y, down)];
    let whole = BigInt(x >= width && y >= height);
    let cutByX = BigInt(x < width && y >= height);
    let cutByY = BigInt(x >= width && y < height);
    let corner = BigInt(x < width && y < height);
    for (const [i, pattern] of levels.entries()) {
      const { columns, rows, kept, sums } = shapeOf(pattern);
      const sum = (column: number, row: number): bigint =>
        BigInt(sums[row * (columns + 1) + column]);
      const [c, r] = [xs[i], ys[i]];
      whole *= BigInt(kept);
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
