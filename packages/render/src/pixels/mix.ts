import type { Color, Colors } from '../options/color.js';
import { lookUp } from '../options/names.js';

/**
 * Red, green, blue and alpha of a pixel that is `share` filled. The colours are weighted by their
 * alpha, so that a transparent one lends no tint.
 */
export function mix({ filled, empty }: Colors, share: number): number[] {
  const [front, back] = [filled.alpha * share, empty.alpha * (1 - share)];
  const weight = front + back ? front / (front + back) : share;
  const channel = ({ css }: Color, at: number): number =>
    Number.parseInt((lookUp(css) ?? css).slice(at, at + 2), 16);
  const channels = [1, 3, 5].map(
    (at) => channel(filled, at) * weight + channel(empty, at) * (1 - weight),
  );
  return [...channels, front + back].map(Math.round);
}
