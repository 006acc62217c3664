import { SHRINK } from '@carpet/core/internal';
import { forecast } from '../../output/cost.js';
import type { Batch } from '../../output/job.js';
import { zlib } from '../../output/node.js';
import type { Image } from '../../pixels/image.js';
import { countDistinct, identify, reuse } from '../../rows/reuse.js';
import { type Adler, adlerOf, EMPTY, join } from './adler.js';
import { chooseBands } from './bands.js';
import { chunk, invert, uint32 } from './chunks.js';

const IDAT_BYTES = 2 ** 19;
const BYTES_A_SECOND = 1.2e8;
const [FILTER_NONE, FILTER_UP] = [0, 2];

interface Band {
  deflated: Uint8Array;
  length: number;
  adler: Adler;
}

/**
 * The IDAT chunks of an image of any size. Each distinct band of rows is deflated once, alone, and
 * flushed to a byte boundary. Such pieces refer to nothing outside themselves, so they can be laid
 * end to end, in any order and any number of times, as one zlib stream.
 */
export function* compressInBands(image: Image): Generator<Batch> {
  const { deflateRawSync, constants } = zlib();
  const stride = 1 + Math.ceil((image.width * image.bitDepth) / 8);
  const ids = identify(image.height, image.rowKey);
  const starts = chooseBands(ids, stride);
  const count = starts.length - 1;
  const idsOf = (index: number): Uint32Array => ids.subarray(starts[index], starts[index + 1]);
  let scratch = new Uint8Array();

  function compress(index: number): Band {
    const rows = idsOf(index);
    if (scratch.length < rows.length * stride) scratch = new Uint8Array(rows.length * stride);
    const scanline = reuse(
      rows.length,
      (i) => rows[i],
      (i) => {
        const samples = invert(image.row(starts[index] + i));
        return { samples, length: stride, adler: join(unfiltered, adlerOf(samples)) };
      },
    );
    let adler = EMPTY;
    for (let i = 0, at = 0; i < rows.length; i++, at += stride) {
      // A wide row is out of deflate's reach, so a repeat says "as above", but never across bands.
      if (i > 0 && rows[i] === rows[i - 1]) {
        scratch.fill(0, at, at + stride)[at] = FILTER_UP;
        adler = join(adler, repeat);
      } else {
        const line = scanline(i);
        scratch[at] = FILTER_NONE;
        scratch.set(line.samples, at + 1);
        adler = join(adler, line.adler);
      }
    }
    const flushed = deflateRawSync(scratch.subarray(0, rows.length * stride), {
      // At 6, a Node built on the system's zlib makes a larger file than sharp does.
      level: 7,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
    // Copied, because zlib's result holds on to a much larger buffer.
    return { deflated: new Uint8Array(flushed), length: flushed.length, adler };
  }

  const unfiltered = adlerOf(Uint8Array.of(FILTER_NONE));
  const repeat = adlerOf(new Uint8Array(stride).fill(FILTER_UP, 0, 1));
  const bands = identify(count, (index) => idsOf(index).join());
  const distinctBytes = (countDistinct(bands) / count) * image.height * stride;
  yield forecast({ seconds: distinctBytes / BYTES_A_SECOND + image.seconds }, SHRINK);
  const band = reuse(count, (index) => bands[index], compress);
  let pieces: Uint8Array[] = [Uint8Array.of(0x78, 0x9c)];
  let [sum, bytes] = [EMPTY, 0];
  for (let index = 0; index < count; index++) {
    for (const _ of image.ahead?.(starts[index], starts[index + 1]) ?? []) {
      yield { chunks: [], done: index / count };
    }
    const { deflated, adler } = band(index);
    pieces.push(deflated);
    bytes += deflated.length;
    sum = join(sum, adler);
    const last = index === count - 1;
    // An empty final block, and the checksum.
    if (last) pieces.push(Uint8Array.of(0x03, 0x00), uint32(sum.high * 65536 + sum.low));
    const full = last || bytes >= IDAT_BYTES;
    yield { chunks: full ? chunk('IDAT', [Buffer.concat(pieces)]) : [], done: (index + 1) / count };
    if (full) [pieces, bytes] = [[], 0];
  }
}
