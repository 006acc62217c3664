import { words } from '@carpet/core/internal';
import { clash, tooLarge } from './refuse.js';

/** Pixels, or a length on paper. */
export interface Length {
  value: number;
  /** Empty for pixels. */
  unit: string;
  /** Undefined for pixels. */
  inches?: number;
}

export const MM_AN_INCH = 25.4;
const PER_INCH: Record<string, number> = { mm: MM_AN_INCH, cm: 2.54, in: 1 };

/** The largest page that a PDF can describe, which is 381 km. */
const MOST_INCHES = 15e6;
const LEAST_INCHES = 1e-6 / MM_AN_INCH;

/** Keeps a length on paper to what every format can write down. */
export function checkInches(option: string, inches: number): number {
  const name = [{ option }];
  if (inches > MOST_INCHES)
    tooLarge(words`the size that ${name} gives`, '381 km', words`Use a smaller ${name}`);
  if (inches < LEAST_INCHES)
    clash(option, words`the size that ${name} gives is under a nanometre. Use a larger ${name}.`);
  return inches;
}

export function lengthOf(value: number, unit = ''): Length {
  return { value, unit, inches: unit ? value / PER_INCH[unit] : undefined };
}

export function parseLength(given: unknown): Length | undefined {
  if (typeof given !== 'string' && typeof given !== 'number' && typeof given !== 'bigint')
    return undefined;
  const text = String(given).trim().toLowerCase();
  const [, number, unit] = /^(\d+|\d*\.\d+) *(?:px|(mm|cm|in))?$/.exec(text) ?? [];
  const value = Number(number);
  return value > 0 && Number.isFinite(value) ? lengthOf(value, unit) : undefined;
}

/** There is no such thing as half a pixel of picture. */
export function isWhole({ value, unit }: Length): boolean {
  return unit !== '' || Number.isInteger(value);
}
