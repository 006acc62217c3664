import { CarpetError } from '@carpet/core';
import type { Scene } from '../frame/scene.js';
import { badOption, checkSides } from './refuse.js';
import type { PictureOptions } from './types.js';

export interface Width {
  value: number;
  /** Empty for pixels. */
  unit: string;
  /** Undefined for pixels. */
  inches?: number;
}

const PER_INCH: Record<string, number> = { mm: 25.4, cm: 2.54, in: 1 };

export function parseWidth({ width, scale }: PictureOptions): Width | undefined {
  if (width === undefined) return undefined;
  if (scale !== undefined) {
    throw new CarpetError('BAD_OPTION', '`width` and `scale` both set the size. Give only one.');
  }
  const text = String(width).trim().toLowerCase();
  const [, number, unit = ''] = /^(\d+|\d*\.\d+) *(?:px|(mm|cm|in))?$/.exec(text) ?? [];
  const value = Number(number);
  if (!(value > 0 && (unit ? Number.isFinite(value) : Number.isInteger(value)))) {
    badOption('width', width, 'whole pixels such as 1920, or a length such as 180mm, 18cm or 7in');
  }
  return { value, unit, inches: unit ? value / PER_INCH[unit] : undefined };
}

/** The size in pixels of a picture this wide: its height is in proportion, and at least 1. */
export function fitWidth(scene: Scene, pixels: number): [number, number] {
  const advice = 'Use a smaller `width`';
  const width = Math.max(1, Math.round(Math.min(pixels, Number.MAX_VALUE)));
  const height = (2n * BigInt(width) * scene.height + scene.width) / (2n * scene.width) || 1n;
  checkSides(width, height, advice);
  return [width, Number(height)];
}
