import { type Colors, colorsOf } from '../color/color.js';
import type { Format, Step, Steps } from '../format.js';
import { createImage, type Image } from '../image/image.js';
import { loadSharp } from '../image/sharp.js';
import { chunk, header } from '../png/chunks.js';
import { compressInBands } from '../png/with-bands.js';
import { compressWithSharp } from '../png/with-sharp.js';

/** sharp needs the whole image at a byte a pixel, so larger ones are streamed. */
const MAX_SHARP_PIXELS = 2 ** 24;

export const png: Format = {
  honours: () => ['color', 'background', 'width', 'dpi'],
  prepare(scene, options) {
    const colors = colorsOf(options);
    const image = createImage(scene, options);
    const { width, height } = image;
    const pixels =
      width * height > MAX_SHARP_PIXELS
        ? compressInBands(image)
        : compressWithSharp(image, loadSharp());
    return { width, height, steps: writePng(image, colors, pixels) };
  },
};

export async function* writePng(image: Image, colors: Colors, pixels: Steps): AsyncGenerator<Step> {
  yield { chunks: header(image, colors), done: 0 };
  yield* pixels;
  yield { chunks: chunk('IEND', []), done: 1 };
}
