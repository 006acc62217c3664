import { colorsOf } from '../color/color.js';
import type { Format, Step } from '../format.js';
import { createImage } from '../image/image.js';
import { loadSharp } from '../image/sharp.js';
import { compressInBands } from '../png/with-bands.js';
import { tooLarge } from '../refuse.js';
import { parseWidth } from '../width.js';
import { writePng } from './png.js';

const MAX_SIDE = 16383;

/** Lossless WebP. sharp reads no packed bits, so it is handed a PNG. */
export const webp: Format = {
  // WebP records no resolution, so `dpi` matters only when it sets the pixels.
  honours: (options) => [
    'color',
    'background',
    'width',
    ...(parseWidth(options)?.inches ? ['dpi' as const] : []),
  ],
  prepare(scene, options) {
    const colors = colorsOf(options);
    const image = createImage(scene, options);
    const { width, height } = image;
    if (Math.max(width, height) > MAX_SIDE) {
      const advice = 'Shrink it with `width`, choose a part with `window`, or use PNG';
      tooLarge(`a WebP of ${width} × ${height} pixels`, `${MAX_SIDE} a side`, advice);
    }

    async function* steps(): AsyncGenerator<Step> {
      const sharp = await loadSharp();
      const png: Uint8Array[] = [];
      for await (const { chunks, done } of writePng(image, colors, compressInBands(image))) {
        png.push(...chunks);
        yield { chunks: [], done: done / 10 };
      }
      const file = await sharp(Buffer.concat(png)).webp({ lossless: true }).toBuffer();
      yield { chunks: [file], done: 1 };
    }
    return { width, height, steps: steps() };
  },
};
