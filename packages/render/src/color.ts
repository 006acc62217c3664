import names from 'color-name';
import type { PictureOptions } from './options.js';
import { badOption } from './refuse.js';

/** Red, green, blue and alpha, each from 0 to 255. */
export type Color = readonly [number, number, number, number];

export interface Colors {
  filled: Color;
  empty: Color;
}

/** Reads a CSS hex colour or name, or `transparent`, as the `color` option does. */
export function parseColor(text: string): Color {
  return read('color', text);
}

export function colorsOf({ color = 'black', background = 'white' }: PictureOptions): Colors {
  return { filled: read('color', color), empty: read('background', background) };
}

/** Only numbers come out, so no text of the user's can reach an SVG. */
function read(option: string, text: string): Color {
  const name = String(text).trim().toLowerCase();
  if (name === 'transparent') return [0, 0, 0, 0];
  if (Object.hasOwn(names, name)) return [...names[name as keyof typeof names], 255];
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(name)) {
    badOption(option, text, "a CSS name such as navy, hex such as '#1e90ff', or transparent");
  }
  const hex = `${name.length < 7 ? name.replace(/\w/g, '$&$&') : name}ff`;
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5), channel(7)];
}
