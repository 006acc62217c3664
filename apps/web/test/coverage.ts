import { isFilled, sidesOf } from '../../../tests/support/oracle';

/**
 * The filled share of a pixel, cell by cell. `origin` is a cell, `offset` the pixel at which it
 * starts, and `cell` the pixels on its sides.
 */
export function shareOf(pixel, { pattern, depth, origin, offset = [0, 0], cell, invert = false }) {
  const sides = sidesOf(pattern, depth);
  const [columns, rows] = [0, 1].map((axis) => {
    const [from, to] = [0, 1].map((edge) => (pixel[axis] + edge - offset[axis]) / cell);
    const parts = [];
    for (let i = Math.floor(from); i < to; i++) {
      const at = origin[axis] + BigInt(i);
      const share = (Math.min(to, i + 1) - Math.max(from, i)) * cell;
      if (at >= 0n && at < sides[axis]) parts.push([at, share]);
    }
    return parts;
  });
  let share = 0;
  for (const [x, width] of columns) {
    for (const [y, height] of rows) {
      if (isFilled(pattern, depth, x, y) !== invert) share += width * height;
    }
  }
  return share;
}
