import { words } from '@carpet/core/internal';
import { tooLarge } from '../options/refuse.js';
import { forecast } from '../output/cost.js';
import type { Batch, Format } from '../output/job.js';
import { loadSharp } from '../output/sharp.js';
import { createImage } from '../pixels/image.js';
import { compressInBands } from './png/with-bands.js';
import { writePng } from './png.js';

const MAX_SIDE = 16383;
/** libwebp holds the whole image, several times over. */
const BYTES_A_PIXEL = 8;
const SMALLER = words`Shrink it with {width}, choose a part with {window}, or use PNG`;

/** Lossless WebP. sharp reads no packed bits, so it is handed a PNG. */
export const webp: Format = {
  traits: ['picture', 'pixels'],
  prepare(scene, settings) {
    const image = createImage(scene, settings);
    const { width, height } = image;
    if (Math.max(width, height) > MAX_SIDE) {
      tooLarge(`a WebP of ${width} × ${height} pixels`, `${MAX_SIDE} a side`, SMALLER);
    }

    async function* batches(): AsyncGenerator<Batch> {
      const sharp = await loadSharp();
      const pixels = width * height;
      yield forecast({ seconds: pixels / 5e7, bytes: pixels * BYTES_A_PIXEL }, SMALLER);
      const png: Uint8Array[] = [];
      for await (const { chunks, done } of writePng(image, compressInBands(image))) {
        png.push(...chunks);
        yield { chunks: [], done: done / 10 };
      }
      // The least effort takes a fifth less memory, for a file that is a fifth larger.
      const effort = pixels > 2 ** 26 ? 0 : 4;
      const file = await sharp(Buffer.concat(png)).webp({ lossless: true, effort }).toBuffer();
      yield { chunks: [file], done: 1 };
    }
    return { width, height, batches: batches() };
  },
};
