import type sharp from 'sharp';
import { type Batch, gather } from '../../output/job.js';
import type { Image } from '../../pixels/image.js';
import { reuse } from '../../rows/reuse.js';
import { chunksOf, invert } from './chunks.js';

/**
 * The IDAT chunks of an image, compressed by sharp. sharp reads no packed bits, but PNG filters and
 * deflates bytes, whatever they hold. So packed rows go in as a narrower image of 8-bit grey.
 */
export async function* compressWithSharp(
  image: Image,
  encoder: typeof sharp,
): AsyncGenerator<Batch> {
  const { height } = image;
  const width = Math.ceil((image.width * image.bitDepth) / 8);
  for (const _ of image.ahead?.(0, height) ?? []) yield { chunks: [], done: 0 };
  const bytes = new Uint8Array(width * height);
  let at = 0;
  for (const { chunks, done } of gather(
    height,
    reuse(height, image.rowKey, (y) => invert(image.row(y))),
  )) {
    for (const row of chunks) {
      bytes.set(row, at);
      at += width;
    }
    yield { chunks: [], done: done / 2 };
  }

  const png = await encoder(bytes, { raw: { width, height, channels: 1 } })
    .toColourspace('b-w')
    .png()
    .toBuffer();
  yield { chunks: chunksOf(png, 'IDAT'), done: 1 };
}
