// What GIF and WebP share: sharp takes all the frames as one tall image.
import { words } from '@carpet/core/internal';
import type { Sharp } from 'sharp';
import { tooLarge } from '../options/refuse.js';
import { forecast } from '../output/cost.js';
import type { Batch, Job } from '../output/job.js';
import { loadSharp } from '../output/sharp.js';
import type { Frames } from '../pixels/animation.js';
import { checkPixels, painting } from '../pixels/rgba.js';

export const SMALLER = /* @__PURE__ */ words`Shrink it with {width}, choose a part with {window}, or use PNG`;
const FEWER = /* @__PURE__ */ words`Use a smaller {canvas} or {width}, or for a zoom fewer {secondsPerLevel}`;
/** The share of the time that goes on drawing the frames. */
export const DRAWING = 0.15;

export interface Encoder {
  name: string;
  maxSide: number;
  pixelsASecond: number;
  /** What it holds for each pixel of one frame. */
  bytesAPixel: number;
  encode(frames: Sharp, timing: { delay?: number[]; loop?: number }): Sharp;
}

export function checkFrames(
  { width, height, count }: Pick<Frames, 'width' | 'height' | 'count'>,
  { name, maxSide }: Encoder,
): void {
  if (Math.max(width, height) > maxSide) {
    tooLarge(`a ${name} of ${width} × ${height} pixels`, `${maxSide} a side`, SMALLER);
  }
  const what = count > 1 ? `an animation of ${count} frames` : `a ${name}`;
  checkPixels(
    `${what} of ${width} × ${height} pixels`,
    count * width * height,
    count > 1 ? FEWER : SMALLER,
  );
}

export function framesJob(frames: Frames, encoder: Encoder): Job {
  checkFrames(frames, encoder);
  const { width, height, count, milliseconds } = frames;
  const area = width * height;
  const seconds = (area * count) / encoder.pixelsASecond;

  async function* batches(): AsyncGenerator<Batch> {
    const sharp = await loadSharp();
    yield forecast(
      { seconds, bytes: area * (4 * count + encoder.bytesAPixel) },
      count > 1 ? FEWER : SMALLER,
    );
    const pixels = new Uint8Array(4 * area * count);
    for (let index = 0; index < count; index++) {
      for (const done of painting(
        frames.frame(index),
        pixels.subarray(4 * area * index, 4 * area * (index + 1)),
      )) {
        yield { chunks: [], done: (DRAWING * (index + done)) / count };
      }
      yield { chunks: [], done: (DRAWING * (index + 1)) / count };
    }
    const raw = { width, height: height * count, channels: 4, pageHeight: height } as const;
    const timing = count > 1 ? { delay: Array<number>(count).fill(milliseconds), loop: 0 } : {};
    const file = encoder.encode(sharp(pixels, { raw, limitInputPixels: false }), timing).toBuffer();
    yield* waitFor(file, seconds);
  }
  return { width, height, batches: batches() };
}

/** sharp tells nothing of its progress, so that is guessed from the clock. */
export async function* waitFor(file: Promise<Uint8Array>, seconds: number): AsyncGenerator<Batch> {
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
