import { type Color, CURRENT, parseColor } from './color.js';
import type { PaletteName } from './types.js';

/** With the filled cells and the background, this many fit in a PNG's own palette. */
const MOST_COLORS = 254;

/** Colours for the holes, the largest first. Each goes from light to deep, to stand out on black. */
export const PALETTES: Record<string, string> = {
  sunset: 'ffe3a0,ffb64f,ff8149,f5506f,cf45a6,9256e0',
  ocean: 'dcf8f1,86e8dc,33c7de,1f9be8,3572ec,4c56d6',
  forest: 'f4f3bd,c6e57c,7fcf62,3cb371,1f9a86,2a7f8f',
  ember: 'fff5d6,ffd95e,ffa62b,fb6b1e,e23a23,b0202f',
  candy: 'ffd6ec,8fe8ff,ffef85,ff8ac6,94f2b8,b49cff',
  // Only yellow against blue, and light against dark, which colour-blind eyes tell apart.
  beacon: 'ffffd9,3f8cff,ffd23a,1f55c9,a9d8ff,b8860f',
} satisfies Record<PaletteName, string>;

/** A palette's name, a list of colours, or colours split by the commas outside brackets. */
export function parsePalette(given: unknown): Color[] | undefined {
  const name = typeof given === 'string' ? given.trim().toLowerCase() : '';
  const text = Object.hasOwn(PALETTES, name) ? PALETTES[name] : given;
  const list: unknown = typeof text === 'string' ? text.split(/,(?![^(]*\))/) : text;
  if (!Array.isArray(list) || list.length === 0 || list.length > MOST_COLORS) return undefined;
  const colors = Array.from(list, (color) =>
    typeof color === 'string' ? parseColor(color) : undefined,
  );
  return colors.every((color) => color && color !== CURRENT) ? (colors as Color[]) : undefined;
}

export const isBuiltIn = (colors: Color[]): boolean =>
  Object.values(PALETTES).some((text) => `${parsePalette(text)}` === `${colors}`);
