import { checkColor, hexOf, type Settings } from '@carpet/render/internal';
import type { State } from './state.js';

/** A picture's colours: as hex, which the command takes too, and mixed for `paint`. */
export interface Ink {
  color: string;
  background: string;
  invert: boolean;
  settings: Settings;
}

/** Colours that were not chosen follow the light or dark theme. */
export function inkOf(state: State): Ink {
  const theme = getComputedStyle(document.documentElement);
  const filled = checkColor('color', state.color ?? theme.getPropertyValue('--filled'));
  const empty = checkColor('background', state.background ?? theme.getPropertyValue('--empty'));
  const settings = { color: filled, background: empty, invert: state.invert };
  return { color: hexOf(filled), background: hexOf(empty), invert: state.invert, settings };
}
