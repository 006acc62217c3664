import { SHRINK } from '@carpet/core/internal';
import { countDistinct, createCache, identify, identifying } from '../../bits/reuse.js';
import { forecast, type Work } from '../../job/cost.js';
import type { Batch } from '../../job/job.js';
import { zlib } from '../../job/node.js';
import { createRow, type Image, rowBytes } from '../../pixels/image.js';
import { type Adler, adlerOf, EMPTY, join } from './adler.js';
import { chooseBands } from './bands.js';
import { chunk, uint32 } from './chunks.js';

const IDAT_BYTES = 2 ** 19;
/** Bands that Node's thread pool may be compressing while the next is drawn. */
const AHEAD = 3;
const [FILTER_NONE, FILTER_UP] = [0, 2];

interface Band {
  deflated: Uint8Array;
  length: number;
  adler: Adler;
}

/** The IDAT chunks of an image of any size. Given the work of drawing it, it makes a forecast. */
export async function* compressInBands(image: Image, work?: Work): AsyncGenerator<Batch> {
  let pieces: Uint8Array[] = [Uint8Array.of(0x78, 0x9c)];
  let [sum, bytes] = [EMPTY, 0];
  for await (const { band, ...progress } of bandsOf(image, work)) {
    if (band) {
      pieces.push(band.deflated);
      bytes += band.length;
      sum = join(sum, band.adler);
    }
    const isFull = bytes >= IDAT_BYTES;
    yield { ...progress, chunks: isFull ? chunk('IDAT', [Buffer.concat(pieces)]) : [] };
    if (isFull) [pieces, bytes] = [[], 0];
  }
  // An empty final block, and the checksum.
  pieces.push(Uint8Array.of(0x03, 0x00), uint32(sum.high * 65536 + sum.low));
  yield { chunks: chunk('IDAT', [Buffer.concat(pieces)]), done: 1 };
}

/**
 * Each distinct band of rows is deflated once, alone, and flushed to a byte boundary. Such pieces
 * refer to nothing outside themselves, so they can be laid end to end, in any order and any number
 * of times, as one zlib stream.
 */
async function* bandsOf(
  image: Image,
  work?: Work,
): AsyncGenerator<Omit<Batch, 'chunks'> & { band?: Band }> {
  const stride = 1 + rowBytes(image);
  const rows = new Uint32Array(image.height);
  for (const _ of identifying(rows, image.rowKey)) yield { done: 0 };
  const starts = chooseBands(rows, stride);
  const count = starts.length - 1;
  const rowsOf = (index: number): Uint32Array => rows.subarray(starts[index], starts[index + 1]);
  const ids = identify(count, (index) => rowsOf(index).join());
  const distinctBytes = (countDistinct(ids) / count) * image.height * stride;
  // Shades take twice as long to deflate as bits do.
  if (work)
    yield forecast(
      { ...work, deflatedBytes: distinctBytes * (image.bits > 4 ? 2 : 1) },
      image.wayOut ?? SHRINK,
    );

  const cache = createCache<Band>(ids);
  const queue: { index: number; band: Band | Promise<Band>; isNew: boolean }[] = [];
  const spare: Uint8Array[] = [];
  const tallest = starts.reduce(
    (most, start, i) => Math.max(most, start - (starts[i - 1] ?? 0)),
    0,
  );
  let done = 0;
  for (let index = 0; index < count; index++) {
    const known = cache.get(index) ?? queue.find((other) => ids[other.index] === ids[index])?.band;
    if (known) queue.push({ index, band: known, isNew: false });
    else {
      const lines = spare.pop() ?? new Uint8Array(tallest * stride);
      const drawing = drawBand(image, starts[index], rowsOf(index), lines);
      let step = drawing.next();
      for (; !step.done; step = drawing.next()) yield { done };
      const band = deflate(lines.subarray(0, rowsOf(index).length * stride), step.value, image);
      // This also marks a failure as seen, in case the job is stopped before it is awaited.
      band.then(
        () => spare.push(lines),
        () => {},
      );
      queue.push({ index, band, isNew: true });
    }
    const isBehind = (): boolean =>
      queue.length > 64 || queue.filter(({ isNew }) => isNew).length > AHEAD;
    while (queue.length > 0 && (index === count - 1 || !queue[0].isNew || isBehind())) {
      const band = await queue[0].band;
      cache.keep(queue[0].index, band);
      done = (queue[0].index + 1) / count;
      queue.shift();
      yield { band, done };
    }
  }
}

/** Writes a band's scanlines, and gives their sum. `ids` says which rows are equal. */
function* drawBand(
  image: Image,
  top: number,
  ids: Uint32Array,
  lines: Uint8Array,
): Generator<void, Adler> {
  const stride = 1 + rowBytes(image);
  const row = createRow(image);
  const repeat: Adler = {
    low: 1 + FILTER_UP,
    high: ((1 + FILTER_UP) * stride) % 65521,
    length: stride,
  };
  const drawn = new Map<number, { at: number; adler: Adler }>();
  let sum = EMPTY;
  for (let i = 0, at = 0; i < ids.length; i++, at += stride) {
    // A wide row is out of deflate's reach, so a repeat says "as above", but never across bands.
    if (i > 0 && ids[i] === ids[i - 1]) {
      lines.fill(0, at, at + stride)[at] = FILTER_UP;
      sum = join(sum, repeat);
      continue;
    }
    let twin = drawn.get(ids[i]);
    if (twin) lines.copyWithin(at, twin.at, twin.at + stride);
    else {
      yield* image.draw(top + i, row);
      lines[at] = FILTER_NONE;
      lines.set(row.subarray(0, stride - 1), at + 1);
      twin = { at, adler: adlerOf(lines.subarray(at, at + stride)) };
      drawn.set(ids[i], twin);
    }
    sum = join(sum, twin.adler);
  }
  return sum;
}

function deflate(lines: Uint8Array, adler: Adler, { bits }: Image): Promise<Band> {
  const { deflateRaw, constants } = zlib();
  const options = {
    // For bits at 6, a Node built on the system's zlib makes a larger file than sharp does.
    level: bits === 1 ? 7 : 6,
    finishFlush: constants.Z_SYNC_FLUSH,
    // The pool waits for this thread each time that the output is full.
    chunkSize: Math.max(2 ** 14, lines.length >> (bits > 4 ? 2 : 4)),
  };
  return new Promise((resolve, reject) =>
    deflateRaw(lines, options, (error, flushed) => {
      if (error) reject(error);
      // Copied, because zlib's result holds on to a much larger buffer.
      else resolve({ deflated: new Uint8Array(flushed), length: flushed.length, adler });
    }),
  );
}
