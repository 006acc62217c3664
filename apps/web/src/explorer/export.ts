// Three forms of one picture: a PNG, an SVG, and the command that makes it.
import { Carpet, type Rect } from '@carpet/core';
import { depthFor, toPixels, toSvg } from '@carpet/render/web';
import type { Ink } from './ink.js';
import { patternText } from './state.js';
import { rectOf, type View } from './view.js';

/** Within what browsers allow a canvas, with room for rounding. */
const MOST_PIXELS = 60e6;
const MOST_SIDE = 30_000;
const WHOLE_WIDTH = 2187;

export interface Download {
  carpet: Carpet;
  options: Ink['options'] & { window?: Rect; width: number };
}

function limited(width: number, columns: number, rows: number): number {
  return Math.max(
    1,
    Math.round(
      Math.min(width, Math.sqrt((MOST_PIXELS * columns) / rows), (MOST_SIDE * columns) / rows),
    ),
  );
}

/** The drawn cells that are in sight, whole; by default, at their size on the screen. */
export function ofView(view: View, ink: Ink['options'], width?: number): Download {
  const {
    carpet,
    spans: [across, down],
  } = view;
  const isWhole = BigInt(across.count) === carpet.width && BigInt(down.count) === carpet.height;
  const pixels = limited(width ?? across.count * across.cell, across.count, down.count);
  return { carpet, options: { ...ink, window: isWhole ? undefined : rectOf(view), width: pixels } };
}

/** All of a carpet, down to the last level whose cells are a pixel. */
export function ofWhole(
  { pattern, depth }: Carpet,
  ink: Ink['options'],
  width = WHOLE_WIDTH,
): Download {
  const level = Math.min(depth, depthFor(pattern, { canvas: `${width}x${MOST_SIDE}` }));
  const pixels = limited(width, pattern[0].length ** level, pattern.length ** level);
  return { carpet: new Carpet(level, pattern), options: { ...ink, width: pixels } };
}

export function pngOf({ carpet, options }: Download): Promise<Blob> {
  const { data, width, height } = toPixels(carpet, options);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('it is too large for this browser. Try the SVG.')),
    ),
  );
}

export function svgOf({ carpet, options }: Download): Blob {
  return new Blob([toSvg(carpet, options)], { type: 'image/svg+xml' });
}

export function commandOf({ carpet, options }: Download): string {
  const { window, invert, color, background, palette, width } = options;
  const words = [
    ...['carpet', 'render', '--pattern', patternText(carpet.pattern), '--depth', carpet.depth],
    ...(window ? ['--window', `${window.x},${window.y},${window.width},${window.height}`] : []),
    ...(invert ? ['--invert'] : []),
    ...['--color', color, '--background', background],
    ...(palette ? ['--palette', palette] : []),
    ...['--width', width, '--png', 'carpet.png'],
  ];
  const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  return words.map((word) => (/^[\w./-]+$/.test(`${word}`) ? word : quoted(`${word}`))).join(' ');
}
