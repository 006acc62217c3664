import type { Carpet } from '@carpet/core';
import type { DrawOptions, Saved } from '@carpet/render';

/** Pillow opens no more than this, and other readers stop soon after. */
const MOST_PIXELS = 178_956_970;
const MOST_SVG_BYTES = 10_000_000;
/** The share of full colour below which the darkest pixel is hard to see. */
const FAINT = 0.1;

/** The way out, if an output is right but will disappoint. */
export function adviceFor(carpet: Carpet, options: DrawOptions, saved: Saved): string | undefined {
  const { format, width, height, bytes } = saved;
  const way = 'Shrink a PNG with --width 4000, or choose a part with --window.';
  if (format === 'svg' && bytes > MOST_SVG_BYTES) {
    return `this SVG is too detailed for many viewers to open. ${way}`;
  }
  if (format === 'png' && width * height > MOST_PIXELS) {
    return `${width} × ${height} pixels is too large for many viewers to open. ${way}`;
  }
  if (options.width === undefined || options.outline) return undefined;
  if (format === 'png' || format === 'webp') return fading(carpet, options, width);
  const pixels = Number(String(options.width).replace(/px/i, ''));
  return format === 'svg' && pixels ? fading(carpet, options, pixels) : undefined;
}

/** Each level that is finer than a pixel makes every pixel paler, by the pattern's density. */
function fading(carpet: Carpet, { window }: DrawOptions, pixels: number): string | undefined {
  const { pattern, depth } = carpet;
  const base = BigInt(pattern[0].length);
  let hidden = 0;
  for (let cells = BigInt(window?.width ?? carpet.width); cells > pixels; cells /= base) hidden++;
  const density = pattern.join('').replaceAll('.', '').length / pattern.join('').length;
  // The coarsest of those levels still shows in part.
  if (density ** (hidden - 0.5) >= FAINT) return undefined;
  const shows = Math.floor(Math.log(pixels + 0.5) / Math.log(Number(base)));
  const closer = window ? `, or a --window of at most ${pixels} cells` : '';
  return `at depth ${depth} the filled cells are so sparse that the picture fades away. For ${pixels} pixels, try --depth ${shows}${closer}.`;
}
