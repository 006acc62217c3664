import { forecast } from '../output/cost.js';
import type { Batch, Format, Job } from '../output/job.js';
import { loadSharp } from '../output/sharp.js';
import { framesOf } from '../pixels/animation.js';
import { createImage } from '../pixels/choose.js';
import type { Image } from '../pixels/image.js';
import { checkFrames, DRAWING, type Encoder, framesJob, SMALLER, waitFor } from './animated.js';
import { writePng } from './png/chunks.js';
import { compressInBands } from './png/with-bands.js';

const ENCODER: Encoder = {
  name: 'WebP',
  maxSide: 16383,
  pixelsASecond: 1.2e7,
  bytesAPixel: 32,
  encode: (frames, timing) => frames.webp({ ...timing, lossless: true, effort: 0 }),
};

/** Lossless WebP, still or animated. */
export const webp: Format = {
  traits: ['picture', 'pixels', 'frames'],
  prepare(scene, settings) {
    if (settings.animate) return framesJob(framesOf(scene, settings), ENCODER);
    return still(createImage(scene, settings, 'few bits'));
  },
};

/** sharp is handed a PNG, which takes a small part of the memory that raw pixels would. */
function still(image: Image): Job {
  const { width, height } = image;
  checkFrames({ width, height, count: 1 }, ENCODER);
  const pixels = width * height;
  const seconds = pixels / (image.bits > 4 ? 4e6 : 5e7);

  async function* batches(): AsyncGenerator<Batch> {
    const sharp = await loadSharp();
    yield forecast({ seconds: seconds + image.seconds, bytes: 8 * pixels }, SMALLER);
    const png: Uint8Array[] = [];
    for await (const { chunks, done } of writePng(image, compressInBands(image))) {
      png.push(...chunks);
      yield { chunks: [], done: done * DRAWING };
    }
    // The least effort takes a fifth less memory, for a file that is a fifth larger.
    const effort = pixels > 2 ** 26 ? 0 : 4;
    yield* waitFor(sharp(Buffer.concat(png)).webp({ lossless: true, effort }).toBuffer(), seconds);
  }
  return { width, height, batches: batches() };
}
