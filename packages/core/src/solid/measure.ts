import { sidesOf } from './pattern.js';
import type { Solid } from './solid.js';

/** The filled cells of a solid with no chance in it, and their exposed faces, at any depth. */
export function countSolid({ pattern, depth }: Solid): Record<'filled' | 'surface', bigint> {
  const cells = pattern.flat().join('');
  const sides = sidesOf(pattern);
  const kept = [...cells].flatMap((cell, index) => (cell === '#' ? index : []));
  const contacts = sides.map((side, axis) => {
    const stride = sides.slice(0, axis).reduce((all, each) => all * each, 1);
    const along = (index: number): number => Math.floor(index / stride) % side;
    return {
      touching: BigInt(
        kept.filter((index) => along(index) < side - 1 && cells[index + stride] === '#').length,
      ),
      through: BigInt(
        kept.filter((index) => along(index) === 0 && cells[index + (side - 1) * stride] === '#')
          .length,
      ),
    };
  });
  // As in a carpet: each cell gains the pattern's own pairs, and a pair gives one for each line kept at both ends.
  let [filled, pairs] = [1n, [0n, 0n, 0n]];
  for (let level = 0; level < depth; level++) {
    pairs = contacts.map(
      ({ touching, through }, axis) => filled * touching + pairs[axis] * through,
    );
    filled *= BigInt(kept.length);
  }
  return { filled, surface: 6n * filled - 2n * (pairs[0] + pairs[1] + pairs[2]) };
}
