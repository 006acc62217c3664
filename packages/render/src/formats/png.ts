import { type Colors, colorsOf } from '../options/color.js';
import type { Format, Step, Steps } from '../output/job.js';
import { loadSharp } from '../output/sharp.js';
import { createImage, type Image } from '../pixels/image.js';
import { chunk, header } from './png/chunks.js';
import { compressInBands } from './png/with-bands.js';
import { compressWithSharp } from './png/with-sharp.js';

/** sharp needs the whole image at a byte a pixel, so larger ones are streamed. */
const MAX_SHARP_PIXELS = 2 ** 24;

export const png: Format = {
  honours: () => ['color', 'background', 'width', 'dpi'],
  prepare(scene, options) {
    const colors = colorsOf(options);
    const image = createImage(scene, options);
    const { width, height } = image;
    return { width, height, steps: writePng(image, colors, compress(image)) };
  },
};

async function* compress(image: Image): AsyncGenerator<Step> {
  const fits = image.width * image.height <= MAX_SHARP_PIXELS;
  // Our own encoder gives the same pixels, so a PNG never fails for want of sharp.
  const sharp = fits ? await loadSharp().catch(() => undefined) : undefined;
  yield* sharp ? compressWithSharp(image, sharp) : compressInBands(image);
}

export async function* writePng(image: Image, colors: Colors, pixels: Steps): AsyncGenerator<Step> {
  yield { chunks: header(image, colors), done: 0 };
  yield* pixels;
  yield { chunks: chunk('IEND', []), done: 1 };
}
