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
  const filled = channelsOf(state.color ?? theme.getPropertyValue('--filled'));
  const empty = channelsOf(state.background ?? theme.getPropertyValue('--empty'));
  const bytes = new Uint8ClampedArray(256 * 4);
  for (let share = 0; share <= 255; share++) {
    // Weighted by alpha, so that a transparent colour lends no tint.
    const [front, back] = [filled[3] * share, empty[3] * (255 - share)];
    const mixed = [0, 1, 2].map((i) => (filled[i] * front + empty[i] * back) / (front + back));
    bytes.set([...mixed, (front + back) / 255], share * 4);
  }
  const palette = new Int32Array(bytes.buffer);
  return { color: hexOf(filled), background: hexOf(empty), invert: state.invert, palette };
}

/** A canvas reads any CSS colour, and gives it back as `#rrggbb` or as `rgba(…)`. */
function channelsOf(color: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = color;
  const text = String(context.fillStyle);
  if (text[0] === '#')
    return [...[1, 3, 5].map((at) => Number(`0x${text.slice(at, at + 2)}`)), 255];
  const [red, green, blue, alpha] = text.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, Math.round(alpha * 255)];
}

function hexOf(channels: number[]): string {
  const hex = channels.map((channel) => channel.toString(16).padStart(2, '0')).join('');
  return `#${hex.replace(/ff$/, '')}`;
}
