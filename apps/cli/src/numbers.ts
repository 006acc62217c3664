import { CarpetError, type Rect } from '@carpet/core';
import { quote } from '@carpet/core/internal';
import { parseInteger } from '@carpet/core/notation';

export function badValue(name: string, text: string, expected: string): never {
  throw new CarpetError('BAD_OPTION', `${name} is ${quote(text)}. Expected ${expected}.`);
}

/** A whole number of any length, or a form such as `3^6-1`. */
export function integer(name: string, text: string, expected: string): bigint {
  try {
    const value = parseInteger(text);
    // The library would quote the result of the sum, which nobody typed.
    if (value >= 0n || /^\s*-\d+\s*$/.test(text)) return value;
    const isRange = /^\s*\d+\s*-\s*\d+\s*$/.test(text);
    return badValue(name, text, isRange ? `${expected}: it takes no range` : expected);
  } catch (error) {
    if ((error as CarpetError).code !== 'BAD_NUMBER') throw error;
    return badValue(name, text, expected);
  }
}

/** Reads a flag's whole number. The library that takes it checks its range. */
export function whole(flag: string, expected: string): (text: string) => number {
  return (text) => {
    const value = Number(integer(flag, text, expected));
    return Number.isSafeInteger(value) ? value : badValue(flag, text, expected);
  };
}

/** The same, for a number that may have a fraction. */
export function decimal(flag: string, expected: string): (text: string) => number {
  return (text) =>
    /^\s*-?(\d+\.?|\d*\.\d+)(e[+-]?\d+)?\s*$/i.test(text)
      ? Number(text)
      : badValue(flag, text, expected);
}

function list(flag: string, text: string, count: number, expected: string): bigint[] {
  const parts = text.split(',');
  if (parts.length !== count) badValue(flag, text, expected);
  return parts.map((part) => integer(`part of ${flag}`, part, expected));
}

export function parseWindow(text: string): Rect {
  const expected = 'x,y,width,height in whole cells, such as 0,0,81,27 or 3^39,3^39-10,80,24';
  const [x, y, width, height] = list('--window', text, 4, expected);
  return { x, y, width, height };
}

export function parseCell(text: string): { x: bigint; y: bigint } {
  const [x, y] = list('--cell', text, 2, 'x,y counted from 0, such as 4,7 or 3^20,3^19+1');
  return { x, y };
}

export function positive(flag: string, most: number): (text: string) => number {
  const expected = `a number above 0, up to ${most}`;
  return (text) => {
    const value = decimal(flag, expected)(text);
    return value > 0 && value <= most ? value : badValue(flag, text, expected);
  };
}
