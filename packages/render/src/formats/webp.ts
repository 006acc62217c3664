import { forecast } from '../job/cost.js';
import type { Batch, Format, Job } from '../job/job.js';
import { loadSharp } from '../job/sharp.js';
import { checkFrames, type Frames, framesOf, wayOutFor } from '../pixels/animation.js';
import { createImage } from '../pixels/choose.js';
import type { Image } from '../pixels/image.js';
import { painting } from '../pixels/rgba.js';
import { writePng } from './png/chunks.js';
import { compressInBands } from './png/with-bands.js';

const MAX_SIDE = 16383;
/** The share of the time that goes on drawing. */
const DRAWING = 0.15;

/** Lossless WebP, still or animated. */
export const webp: Format = {
  traits: ['picture', 'pixels', 'frames'],
  prepare: (scene, settings) =>
    settings.animate
      ? animated(framesOf(scene, settings))
      : still(createImage(scene, settings, 'few bits')),
};

/** sharp is handed a PNG, which takes a small part of the memory that raw pixels would. */
function still(image: Image): Job {
  const { width, height } = image;
  checkFrames({ width, height, count: 1 }, 'WebP', MAX_SIDE);
  const pixels = width * height;
  const seconds = pixels / (image.bits > 4 ? 4e6 : 5e7);

  async function* batches(): AsyncGenerator<Batch> {
    const sharp = await loadSharp();
    yield forecast(
      { seconds: seconds + image.seconds, bytes: 8 * pixels },
      wayOutFor({ count: 1 }),
    );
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

/** sharp takes all the frames as one tall image. */
function animated(frames: Frames): Job {
  checkFrames(frames, 'WebP', MAX_SIDE);
  const { width, height, count, milliseconds } = frames;
  const area = width * height;
  const seconds = (area * count) / 1.2e7;

  async function* batches(): AsyncGenerator<Batch> {
    const sharp = await loadSharp();
    yield forecast({ seconds, bytes: area * (4 * count + 32) }, wayOutFor(frames));
    const pixels = new Uint8Array(4 * area * count);
    for (let index = 0; index < count; index++) {
      for (const done of painting(frames.frame(index), pixels.subarray(4 * area * index)))
        yield { chunks: [], done: (DRAWING * (index + done)) / count };
      yield { chunks: [], done: (DRAWING * (index + 1)) / count };
    }
    const raw = { width, height: height * count, channels: 4, pageHeight: height } as const;
    const timing = count > 1 ? { delay: Array<number>(count).fill(milliseconds), loop: 0 } : {};
    const image = sharp(pixels, { raw, limitInputPixels: false });
    yield* waitFor(image.webp({ ...timing, lossless: true, effort: 0 }).toBuffer(), seconds);
  }
  return { width, height, batches: batches() };
}

/** sharp tells nothing of its progress, so that is guessed from the clock. */
async function* waitFor(file: Promise<Uint8Array>, seconds: number): AsyncGenerator<Batch> {
  for (const start = Date.now(); ; ) {
    let timer: NodeJS.Timeout | undefined;
    const tick = new Promise<void>((resolve) => {
      timer = setTimeout(resolve, 100);
    });
    const bytes = await Promise.race([file, tick]).finally(() => clearTimeout(timer));
    if (bytes) return yield { chunks: [bytes], done: 1 };
    const spent = (Date.now() - start) / 1000 / seconds;
    yield { chunks: [], done: DRAWING + (0.99 - DRAWING) * Math.tanh(spent * 1.2) };
  }
}
