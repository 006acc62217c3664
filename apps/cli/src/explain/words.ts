import type { Carpet } from '@carpet/core';

/** In full while it is short. */
export function power(base: number, exponent: number): string {
  return base ** exponent < 1e9 ? `${BigInt(base) ** BigInt(exponent)}` : `${base}^${exponent}`;
}

/** The size of the blocks that a level keeps or removes. Level 0 is the whole carpet. */
export function blockSize({ pattern, depth }: Carpet, level: number): string {
  return `${power(pattern[0].length, depth - level)} × ${power(pattern.length, depth - level)}`;
}
