import { Carpet, type Pattern, patterns } from '@carpet/core';
import type { Camera } from './camera.js';

/** Everything that the user has chosen, and so everything that a link holds. */
export interface State {
  carpet: Carpet;
  /** Without one, the whole carpet is shown. */
  camera?: Camera;
  color?: string;
  background?: string;
  /** A built-in palette's name, or colours split by commas. */
  palette?: string;
  invert: boolean;
  /** Without one, the view is flat. */
  solid?: SolidChoice;
}

/** The name for the carpet's own pattern, drilled through. Any other is a preset's. */
export const DRILLED = 'drilled';

export interface SolidChoice {
  name: string;
  half: boolean;
  turn?: number;
  tilt?: number;
}

export const INITIAL: State = { carpet: new Carpet(20), invert: false };

export function presetOf(pattern: Pattern): string | undefined {
  return Object.entries(patterns).find(([, rows]) => `${rows}` === `${pattern}`)?.[0];
}

/** Pattern text in which no character means anything to a URL or a shell. */
export function patternText(pattern: Pattern): string {
  return presetOf(pattern) ?? pattern.join('/').replaceAll('#', '1').replaceAll('.', '0');
}
