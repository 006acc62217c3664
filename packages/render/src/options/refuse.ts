import { CarpetError, type Int, limits } from '@carpet/core';

// Messages put option names in backticks, so that the command can show them as flags.

export function badOption(name: string, value: unknown, expected: string): never {
  const given = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
  throw new CarpetError('BAD_OPTION', `\`${name}\` is ${given}. Expected ${expected}.`);
}

export function tooLarge(size: string, limit: string, advice: string): never {
  throw new CarpetError('TOO_LARGE', `${size} is past the limit of ${limit}. ${advice}.`);
}

export const SHRINK = 'Choose a part with `window`, or shrink a PNG with `width`';

export function checkSides(width: Int, height: Int, advice = SHRINK): void {
  if (width > limits.side || height > limits.side) {
    tooLarge(`an output of ${width} × ${height}`, `${limits.side} a side`, advice);
  }
}

export function checkBytes(bytes: number): void {
  if (bytes <= 2 ** 32) return;
  tooLarge(`an output of up to ${bytes} bytes`, '4 GiB', 'Choose a part with `window`, or a PNG');
}
