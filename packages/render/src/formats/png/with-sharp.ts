import type sharp from 'sharp';
import { type Batch, gather } from '../../output/job.js';
import type { Image } from '../../pixels/image.js';
import { reuse } from '../../rows/reuse.js';
import { speller } from '../../rows/spell.js';
import { chunksOf, invert } from './chunks.js';

/** The IDAT chunks of an image, compressed by sharp from one byte a pixel. */
export async function* compressWithSharp(
  image: Image,
  encoder: typeof sharp,
): AsyncGenerator<Batch> {
  const { width, height, bitDepth } = image;
  const spell = speller([[255], [0]]);
  const greys = (y: number): Uint8Array =>
    bitDepth === 1 ? spell(image.row(y), width, false) : invert(image.row(y));

  for (const _ of image.ahead?.(0, height) ?? []) yield { chunks: [], done: 0 };
  const pixels = new Uint8Array(width * height);
  let at = 0;
  for (const { chunks, done } of gather(height, reuse(height, image.rowKey, greys))) {
    for (const row of chunks) {
      pixels.set(row, at);
      at += width;
    }
    yield { chunks: [], done: done / 2 };
  }

  const png = await encoder(pixels, { raw: { width, height, channels: 1 } })
    .toColourspace('b-w')
    .png(bitDepth === 1 ? { colours: 2, palette: false } : {})
    .toBuffer();
  yield { chunks: chunksOf(png, 'IDAT'), done: 1 };
}
