import { draw, highOf, rootOf } from '../random/hash.js';
import { sidesOf } from './pattern.js';
import type { Solid } from './solid.js';

/**
 * Makes a quick function for a solid's first levels, which must be few enough to list a side. It gives
 * the level that removes a cell of that depth, or 0.
 */
export function holesOf(
  { pattern, keep, seed }: Solid,
  depth: number,
): (x: number, y: number, z: number) => number {
  const kept = Uint8Array.from(pattern.flat().join(''), (cell) => Number(cell === '#'));
  const sides = sidesOf(pattern);
  // For each coordinate and level, what its digit adds to the index of a cell in the pattern.
  const [xs, ys, zs] = sides.map((side, axis) => {
    const stride = sides.slice(0, axis).reduce((all, each) => all * each, 1);
    return Int32Array.from({ length: side ** depth * depth }, (_, i) => {
      const [at, finer] = [Math.floor(i / depth), depth - 1 - (i % depth)];
      return (Math.floor(at / side ** finer) % side) * stride;
    });
  });
  const [rootHigh, rootLow] = rootOf(seed);
  const most = keep * 2 ** 32;

  return (x, y, z) => {
    for (let level = 0, high = rootHigh, low = rootLow; level < depth; level++) {
      const index = xs[x * depth + level] + ys[y * depth + level] + zs[z * depth + level];
      if (kept[index] === 0) return level + 1;
      if (keep === 1) continue;
      low = draw(high, low, index + 1);
      if (low >>> 0 >= most) return level + 1;
      high = highOf(high, low, level + 1);
    }
    return 0;
  };
}
