import type sharp from 'sharp';
import { identify } from '../../bits/reuse.js';
import type { Batch } from '../../job/job.js';
import { createRow, type Image, rowBytes } from '../../pixels/image.js';
import { chunksOf } from './chunks.js';

/**
 * The IDAT chunks of an image, compressed by sharp. sharp reads no packed bits, but PNG deflates
 * bytes, whatever they hold. So every image goes in as one of 8-bit grey, a byte a pixel.
 */
export async function* compressWithSharp(
  image: Image,
  encoder: typeof sharp,
): AsyncGenerator<Batch> {
  const [width, height] = [rowBytes(image), image.height];
  const [bytes, row] = [new Uint8Array(width * height), createRow(image)];
  for (const [y, twin] of identify(height, image.rowKey).entries()) {
    if (twin < y) {
      bytes.copyWithin(y * width, twin * width, (twin + 1) * width);
      continue;
    }
    const progress = { chunks: [], done: y / height / 2 };
    for (const _ of image.draw(y, row)) yield progress;
    bytes.set(row.subarray(0, width), y * width);
    if (y % 32 === 31) yield progress;
  }

  const png = await encoder(bytes, { raw: { width, height, channels: 1 } })
    .toColourspace('b-w')
    // Any other filter would depend on the true size of a pixel.
    .png({ adaptiveFiltering: false })
    .toBuffer();
  yield { chunks: chunksOf(png, 'IDAT'), done: 1 };
}
