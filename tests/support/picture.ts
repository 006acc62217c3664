// The plain, slow definition of a coloured picture.
import { holeLevel, sidesOf } from './oracle';
import { randomHoleLevel } from './random';

const rgba = (hex) =>
  `${hex}ff`
    .match(/\w\w/g)
    .slice(0, 4)
    .map((byte) => Number.parseInt(byte, 16));

/** The colour of each cell, after window, invert, border and margin. Colours are given in hex. */
export function colorsOf(pattern, depth, options) {
  const {
    window,
    invert,
    border = 0,
    margin = 0,
    color = '#000000',
    background = '#ffffff',
  } = options;
  const { palette = [background] } = options;
  const [width, height] = (window ? [window.width, window.height] : sidesOf(pattern, depth)).map(
    Number,
  );
  const [left, top] = [window?.x ?? 0, window?.y ?? 0].map(BigInt);
  const around = border + margin;
  return Array.from({ length: height + 2 * around }, (_, row) =>
    Array.from({ length: width + 2 * around }, (_, column) => {
      const [x, y] = [column - around, row - around];
      const outside = Math.max(-x, -y, x + 1 - width, y + 1 - height);
      if (outside > 0) return rgba(outside > border ? background : color);
      const level = options.chance
        ? randomHoleLevel(pattern, depth, options.chance, left + BigInt(x), top + BigInt(y))
        : holeLevel(pattern, depth, left + BigInt(x), top + BigInt(y));
      if (invert) return rgba(level ? color : background);
      return rgba(level ? palette[(level - 1) % palette.length] : color);
    }),
  );
}

/** Cells drawn `length` pixels across and down on a canvas, each pixel the mean of its area. */
export function resampled(cells, { length, size = length, offset, background = '#ffffff' }) {
  const counts = [cells[0].length, cells.length];
  const starts = offset ?? size.map((side, axis) => Math.floor((side - length[axis]) / 2));
  const [columns, rows] = [0, 1].map((axis) =>
    Array.from({ length: size[axis] }, (_, pixel) => {
      const [from, to] = [pixel, pixel + 1].map(
        (edge) => ((edge - starts[axis]) * counts[axis]) / length[axis],
      );
      const parts = [];
      for (let i = Math.floor(from); i < to; i++)
        parts.push([i, (Math.min(to, i + 1) - Math.max(from, i)) / (to - from)]);
      return parts;
    }),
  );
  const ground = rgba(background);
  const data = rows.flatMap((down) =>
    columns.flatMap((across) => {
      const sums = [0, 0, 0, 0];
      for (const [y, height] of down) {
        for (const [x, width] of across) {
          const color = cells[y]?.[x] ?? ground;
          for (let i = 0; i < 4; i++) sums[i] += width * height * color[3] * (i < 3 ? color[i] : 1);
        }
      }
      return sums.map((sum, i) => (i < 3 ? sum / (sums[3] || 1) : sum));
    }),
  );
  return { width: size[0], height: size[1], data };
}

/** The largest difference in any channel of any pixel. Colours count as far as they can be seen. */
export function distance(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  const seen = (data, i) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);
  let most = 0;
  for (let i = 0; i < a.data.length; i++)
    most = Math.max(most, Math.abs(seen(a.data, i) - seen(b.data, i)));
  return most;
}
