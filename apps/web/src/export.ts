// Three forms of one picture: the drawn cells that are in sight, whole, at their size on the screen.
import { toSvg } from '@carpet/render/web';
import { both } from './camera.js';
import { drawOn } from './canvas.js';
import type { Ink } from './ink.js';
import { patternText } from './state.js';
import { rectOf, type View } from './view.js';

/** Below the command's limit for `--width`, with room for rounding. */
const MOST_PIXELS = 60e6;

/** The view with no part cells and no surround, sized as `--width` does it. */
function cropped({ carpet, spans }: View): View {
  const [across, down] = spans;
  const cell = Math.min(across.cell, Math.sqrt(MOST_PIXELS / across.count / down.count));
  const width = Math.round(across.count * Math.max(1, cell));
  const pixels = [width, Math.round((width * down.count) / across.count)];
  return {
    carpet,
    spans: both((axis) => ({
      ...spans[axis],
      offset: 0,
      cell: pixels[axis] / spans[axis].count,
      pixels: pixels[axis],
    })),
  };
}

export function pngOf(view: View, ink: Ink): Promise<Blob> {
  const canvas = document.createElement('canvas');
  drawOn(canvas)(cropped(view), ink);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('it is too large for this browser. Try the SVG.')),
    ),
  );
}

export function svgOf(view: View, { color, background, invert }: Ink): Blob {
  const width = cropped(view).spans[0].pixels;
  const svg = toSvg(view.carpet, { window: rectOf(view), width, color, background, invert });
  return new Blob([svg], { type: 'image/svg+xml' });
}

export function commandOf(view: View, ink: Omit<Ink, 'settings'>): string {
  const { x, y, width, height } = rectOf(view);
  const { carpet } = view;
  const whole = BigInt(width) === carpet.width && BigInt(height) === carpet.height;
  const words = [
    ...['carpet', 'render', '--pattern', patternText(carpet.pattern), '--depth', carpet.depth],
    ...(whole ? [] : ['--window', `${x},${y},${width},${height}`]),
    ...(ink.invert ? ['--invert'] : []),
    ...['--color', ink.color, '--background', ink.background],
    ...['--width', cropped(view).spans[0].pixels, '--png', 'carpet.png'],
  ];
  // Every word was made here, from digits, hex and names, so none holds a quote.
  return words.map((word) => (/^[\w./-]+$/.test(`${word}`) ? word : `'${word}'`)).join(' ');
}
