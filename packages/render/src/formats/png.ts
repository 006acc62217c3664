import type { Batch, Batches, Format } from '../output/job.js';
import { loadSharp } from '../output/sharp.js';
import { createImage, type Image } from '../pixels/image.js';
import { chunk, header } from './png/chunks.js';
import { compressInBands } from './png/with-bands.js';
import { compressWithSharp } from './png/with-sharp.js';

/** sharp needs the whole image at a byte a pixel, so larger ones are streamed. */
const MAX_SHARP_PIXELS = 2 ** 24;

export const png: Format = {
  traits: ['picture', 'pixels', 'resolution'],
  prepare(scene, settings) {
    const image = createImage(scene, settings);
    const { width, height } = image;
    return { width, height, batches: writePng(image, compress(image)) };
  },
};

async function* compress(image: Image): AsyncGenerator<Batch> {
  const fits = image.width * image.height <= MAX_SHARP_PIXELS;
  // Our own encoder gives the same pixels, so a PNG never fails for want of sharp.
  const sharp = fits ? await loadSharp().catch(() => undefined) : undefined;
  yield* sharp ? compressWithSharp(image, sharp) : compressInBands(image);
}

export async function* writePng(image: Image, pixels: Batches): AsyncGenerator<Batch> {
  yield { chunks: header(image), done: 0 };
  yield* pixels;
  yield { chunks: chunk('IEND', []), done: 1 };
}
