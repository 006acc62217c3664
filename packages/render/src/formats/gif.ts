// Written here, since sharp's encoder shifts colours at every effort, and needs all frames at once.
import type { Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { forecast } from '../job/cost.js';
import { advise, type Batch, type Format } from '../job/job.js';
import { hexOf, isOpaque, isVisible } from '../options/color.js';
import type { Settings } from '../options/table.js';
import { bulkOf, checkFrames, type Frames, framesOf, wayOutFor } from '../pixels/animation.js';
import { painting } from '../pixels/rgba.js';
import { Lzw } from './gif/lzw.js';
import { type Census, count, lookUp, paletteOf } from './gif/palette.js';

/** The extension that says to loop for ever. */
const LOOP = '\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0';
/** A frame is wiped before the next, which may be see-through. */
const WIPE = 2 << 2;
const OWN_PALETTE = 0x80;

/** GIF, still or animated. A frame has at most 256 colours, each opaque or wholly clear. */
export const gif: Format = {
  traits: ['picture', 'pixels', 'frames'],
  prepare(scene, settings) {
    const frames = framesOf(scene, settings);
    checkFrames(frames, 'GIF', 65535);
    const { width, height, count, distinct } = frames;
    const { color, background, palette = [] } = settings;
    const hasClear =
      count > 1 && [color, background, ...palette].some((each) => each && each[3] < 128);

    function* batches(): Generator<Batch> {
      const work = { gifPixels: width * height * distinct, heldPixels: width * height };
      yield forecast({ ...frames.work, ...work }, wayOutFor(frames));
      yield advise(bulkOf(frames));
      const screen = [...ascii('GIF89a'), ...uint16(width), ...uint16(height), 0x70, 0, 0];
      const start = Uint8Array.from([...screen, ...ascii(count > 1 ? LOOP : '')]);
      yield { chunks: [start], done: 0, advice: halfClear(settings) };
      const pixels = new Int32Array(width * height);
      const last: Uint8Array[] = [];
      for (let index = 0; index < distinct; index++) {
        for (const { chunks, done } of writeFrame(frames, index, pixels, hasClear)) {
          if (index === distinct - 1 && distinct < count) last.push(...chunks);
          yield { chunks, done: (index + done) / distinct };
        }
      }
      for (let index = distinct; index < count; index++) yield { chunks: last, done: 1 };
      yield { chunks: [Uint8Array.of(0x3b)], done: 1 };
    }
    return { width, height, batches: batches() };
  },
};

function* writeFrame(
  frames: Frames,
  index: number,
  pixels: Int32Array,
  hasClear: boolean,
): Generator<Batch> {
  const { width, height, milliseconds } = frames;
  const rowAt = (y: number): Int32Array => pixels.subarray(y * width, (y + 1) * width);
  for (const done of painting(frames.frame(index), new Uint8Array(pixels.buffer)))
    yield { chunks: [], done: done / 3 };
  // Pillow takes a GIF's transparency from its first frame, which may have no see-through pixel.
  const census: Census = new Map(hasClear && index === 0 ? [[0, 1]] : []);
  for (let y = 0; y < height; y++) {
    count(rowAt(y), census);
    yield { chunks: [], done: (1 + y / height) / 3 };
  }

  const palette = paletteOf(census);
  const bits = Math.max(2, Math.ceil(Math.log2(palette.table.length / 4)));
  const table = new Uint8Array(3 << bits);
  table.set(palette.table.filter((_, i) => i % 4 < 3));
  const delay = uint16(frames.count > 1 ? Math.round(milliseconds / 10) : 0);
  const control = [0x21, 0xf9, 4, WIPE | Number(palette.clear === 0), ...delay, 0, 0];
  const place = [0x2c, 0, 0, 0, 0, ...uint16(width), ...uint16(height), OWN_PALETTE | (bits - 1)];
  yield { chunks: [Uint8Array.from([...control, ...place, ...table, bits])], done: 2 / 3 };

  const [lzw, row] = [new Lzw(bits), new Uint8Array(width)];
  for (let y = 0; y < height; y++) {
    lookUp(rowAt(y), palette, row);
    yield { chunks: lzw.add(row), done: (2 + y / height) / 3 };
  }
  yield { chunks: lzw.end(), done: 1 };
}

function halfClear({ color, background, palette = [] }: Settings): Words | undefined {
  const found = [color, background, ...palette].find(
    (each) => each && isVisible(each) && !isOpaque(each),
  );
  if (!found) return undefined;
  const fate = found[3] < 128 ? 'left out' : 'drawn opaque';
  return words`a GIF has no half-transparent colours, so ${hexOf(found)} is ${fate}. Use an opaque colour, or WebP.`;
}

function uint16(value: number): number[] {
  return [value & 0xff, value >> 8];
}

function ascii(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}
