import { shapeOf } from '@carpet/core/internal';
import type { DrawOptions, Saved } from '@carpet/render';
import {
  createScene,
  DEFAULT_DPI,
  FORMATS,
  type Fractal,
  levelsOf,
  PALETTES,
  readImageOptions,
  spansOf,
} from '@carpet/render/internal';

/** Pillow opens no more than this, and other readers stop soon after. */
const MOST_PIXELS = 178_956_970;
const MOST_SVG_BYTES = 10_000_000;
/** The share of full colour below which the darkest pixel is hard to see. */
const FAINT = 0.1;

/** The way out, if an output is right but will disappoint. */
export function adviceFor(carpet: Fractal, options: DrawOptions, saved: Saved): string | undefined {
  const { format, width, height, bytes } = saved;
  const way = 'Shrink a PNG with --width 4000, or choose a part with --window.';
  if (format === 'svg' && bytes > MOST_SVG_BYTES) {
    return `this SVG is too detailed for many viewers to open. ${way}`;
  }
  if (format === 'png' && width * height > MOST_PIXELS) {
    return `${width} × ${height} pixels is too large for many viewers to open. ${way}`;
  }
  const { width: wanted, canvas, scale, outline, palette } = options;
  const repeats = FORMATS[format].format.traits.includes('picture') && repeating(carpet, options);
  if (repeats) return repeats;
  // With a palette, the holes have colours of their own.
  if ((wanted ?? canvas) === undefined || scale || outline || palette) return undefined;
  const settings = readImageOptions({ width: wanted, canvas, dpi: options.dpi });
  const { traits } = FORMATS[format].format;
  const isOnPaper = (settings.canvas?.[0] ?? settings.width)?.inches !== undefined;
  if (!traits.includes('picture') || (traits.includes('paths') && isOnPaper)) return undefined;
  const [across] = spansOf(
    createScene(carpet, { window: options.window }),
    settings,
    settings.dpi ?? DEFAULT_DPI,
  );
  return fading(carpet, options, across.length);
}

/** A built-in palette goes from light to deep, so it is spoilt by starting again. A list may not be. */
function repeating({ depth }: Fractal, { palette, window }: DrawOptions): string | undefined {
  const name = String(palette).trim().toLowerCase();
  const colors = Object.hasOwn(PALETTES, name) ? PALETTES[name].split(',').length : Infinity;
  if (window || depth <= colors) return undefined;
  return `this palette has ${colors} colours and starts again at level ${colors + 1}, where its palest turns the picture grey. Use --depth ${colors}.`;
}

/** Each level that is finer than a pixel makes every pixel paler, by the pattern's density. */
function fading(carpet: Fractal, { window }: DrawOptions, pixels: number): string | undefined {
  const { depth } = carpet;
  const keep = 'keep' in carpet ? carpet.keep : 1;
  const shapes = levelsOf(carpet).map(shapeOf);
  const hidden: number[] = [];
  for (let cells = BigInt(window?.width ?? carpet.width); cells > pixels; ) {
    const { columns, rows, kept } = shapes[depth - 1 - hidden.length];
    hidden.push((keep * kept) / columns / rows);
    cells /= BigInt(columns);
  }
  // The coarsest of those levels still shows in part.
  const strength =
    hidden.reduce((all, density) => all * density, 1) / Math.sqrt(hidden.at(-1) ?? 1);
  if (strength >= FAINT) return undefined;
  let shows = 0;
  while (shows < depth && carpet.atDepth(shows + 1).width <= pixels) shows++;
  const closer = window ? `, or a --window of at most ${pixels} cells` : '';
  return `at depth ${depth} the filled cells are so sparse that the picture fades away. For ${pixels} pixels, try --depth ${shows}${closer}.`;
}
