import { checkColor, hexOf, mix } from '@carpet/render/internal';
import type { State } from './state.js';

/** A picture's colours: as hex, which the command takes too, and mixed for `paint`. */
export interface Ink {
  color: string;
  background: string;
  invert: boolean;
  palette: Int32Array;
}

/** Colours that were not chosen follow the light or dark theme. */
export function inkOf(state: State): Ink {
  const theme = getComputedStyle(document.documentElement);
  const filled = checkColor('color', state.color ?? theme.getPropertyValue('--filled'));
  const empty = checkColor('background', state.background ?? theme.getPropertyValue('--empty'));
  const shades = Array.from({ length: 256 }, (_, share) => mix(filled, empty, share / 255));
  const palette = new Int32Array(Uint8Array.from(shades.flat()).buffer);
  return { color: hexOf(filled), background: hexOf(empty), invert: state.invert, palette };
}
