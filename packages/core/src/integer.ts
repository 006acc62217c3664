import { CarpetError, quote } from './error.js';

/** A whole number. A `number` must be a safe integer; use a `bigint` beyond that. */
export type Int = number | bigint;

export function toBigInt(value: Int, name: string, code: string): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  throw new CarpetError(code, `${name} is ${quote(value)}. Expected a safe integer or a bigint.`);
}

/** Factors are gathered up to this, so that most steps need no bigint. */
const CHUNK = 2 ** 44;

export function product(factors: readonly number[]): bigint {
  let [total, chunk] = [1n, 1];
  for (const factor of factors) {
    if (chunk * factor > CHUNK) [total, chunk] = [total * BigInt(chunk), 1];
    chunk *= factor;
  }
  return total * BigInt(chunk);
}

/** The digits of `value` in these bases, the highest first. What is left above them is dropped. */
export function digits(value: bigint, bases: readonly number[]): number[] {
  const result = bases.slice();
  for (let index = bases.length - 1, rest = value; index >= 0; ) {
    // Several digits at a time, in a 32-bit integer.
    let [stop, chunk] = [index, 1];
    while (stop >= 0 && chunk < 2 ** 22) chunk *= bases[stop--];
    let part = Number(rest % BigInt(chunk)) | 0;
    rest /= BigInt(chunk);
    for (; index > stop; index--) {
      result[index] = part % bases[index];
      part = (part / bases[index]) | 0;
    }
  }
  return result;
}

/** `part / whole`, where either may be too large for a double. */
export function ratio(part: bigint, whole: bigint): number {
  // Hexadecimal digits are the quickest measure of length.
  const shift = 4 * Math.max(0, whole.toString(16).length - part.toString(16).length);
  return (Number((part << BigInt(shift + 80)) / whole) / 2 ** 80) * 2 ** -shift;
}

/** A product as people would type it: in full while it is short, and then as powers. */
export function showProduct(factors: readonly number[]): string {
  const total = product(factors);
  if (total < 1e12) return String(total);
  const bases = [...new Set(factors)].filter((base) => base > 1).sort((a, b) => a - b);
  const count = (base: number): number => factors.filter((factor) => factor === base).length;
  return bases.map((base) => (count(base) > 1 ? `${base}^${count(base)}` : base)).join('*');
}
