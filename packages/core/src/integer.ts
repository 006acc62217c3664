import { CarpetError, quote } from './error.js';

/** A whole number. A `number` must be a safe integer; use a `bigint` beyond that. */
export type Int = number | bigint;

export function toBigInt(value: Int, name: string, code: string): bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
  throw new CarpetError(code, `${name} is ${quote(value)}. Expected a safe integer or a bigint.`);
}

/** The lowest `count` digits of `value`, the units first. */
export function digits(value: bigint, base: number, count: number): number[] {
  const radix = BigInt(base);
  const result: number[] = [];
  for (let rest = value; result.length < count; rest /= radix) result.push(Number(rest % radix));
  return result;
}

/** A power as people would type it: in full while it is short. */
export function showPower(base: number, exponent: number): string {
  return base ** exponent < 1e12 ? String(BigInt(base) ** BigInt(exponent)) : `${base}^${exponent}`;
}
