import {
  type Color,
  checkColor,
  hexOf,
  mix,
  opaque,
  readImageOptions,
  type Settings,
} from '@carpet/render/internal';
import type { State } from './state.js';

/** Colours that differ by less than this in every channel can hardly be told apart. */
const LEAST_CONTRAST = 40;

/** The colours as they are drawn: as options for the library, and checked. */
export interface Ink {
  options: { color: string; background: string; palette?: string; invert: boolean };
  settings: Settings;
  isInvisible: boolean;
}

/** Colours that were not chosen follow the light or dark theme. */
export function inkOf({ color, background, palette, invert }: State): Ink {
  const theme = (name: string): string =>
    getComputedStyle(document.documentElement).getPropertyValue(name);
  // The palettes are light, so their ink is dark in either theme.
  const filled = checkColor('color', color ?? theme(palette ? '--under-palette' : '--filled'));
  const empty = checkColor('background', background ?? theme('--empty'));
  const options = { color: hexOf(filled), background: hexOf(empty), palette, invert };

  const page = checkColor('background', theme('--empty'));
  const seen = (ink: Color): Color => mix(opaque(ink), page, ink[3] / 255);
  const isInvisible =
    !palette && seen(filled).every((value, i) => Math.abs(value - seen(empty)[i]) < LEAST_CONTRAST);
  return { options, settings: readImageOptions(options), isInvisible };
}
