import { lookUp } from '#color-names';
import { badOption } from './refuse.js';
import type { PictureOptions } from './types.js';

export interface Color {
  /** `#rrggbb`, or a name of letters alone, so that it can put no markup into an SVG. */
  css: string;
  /** From 0 to 255. */
  alpha: number;
}

export interface Colors {
  filled: Color;
  empty: Color;
}

export function colorsOf({ color = '#000', background = '#fff' }: PictureOptions): Colors {
  return { filled: read('color', color), empty: read('background', background) };
}

function read(option: string, text: string): Color {
  const given = String(text)
    .trim()
    .toLowerCase()
    .replace(/^transparent$/, '#0000');
  const css = /^[a-z]+$/.test(given) && lookUp(given);
  if (css) return { css, alpha: 255 };
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(given)) {
    badOption(option, text, "a CSS name such as navy, hex such as '#1e90ff', or transparent");
  }
  const hex = `${given.length < 7 ? given.replace(/\w/g, '$&$&') : given}ff`;
  return { css: hex.slice(0, 7), alpha: Number(`0x${hex.slice(7, 9)}`) };
}
