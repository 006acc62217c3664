import type { Raster } from '@carpet/core';
import { forEachCorner, linesOf } from '../../loops/lines.js';
import type { Loop } from '../../loops/loop.js';
import { trace } from '../../loops/trace.js';

/** Some markup, and the share of its drawing that is now done. */
export type Markup = [text: string, done: number];

/** XML readers refuse an attribute over 10 MB. */
export const MOST_PATH_BYTES = 8e6;
/** A long loop is written this many numbers at a time. */
const BATCH = 2 ** 14;

/** For each line that has corners, about how many bytes of path data there are down to it. */
export function* pathBytes(raster: Required<Raster>): Generator<{ y: number; bytes: number }> {
  let bytes = 0;
  for (const line of linesOf(raster)) {
    let left = -1;
    forEachCorner(line, (starts, index) => {
      const x = (starts ? line.below : line.above)[index];
      // A level side, and an upright one taken to be as long: each a letter, a sign and digits.
      if (left >= 0) bytes += 2 * (x - left < 10 ? 3 : 3 + Math.floor(Math.log10(x - left)));
      left = left < 0 ? x : -1;
    });
    yield { y: line.y, bytes };
  }
}

/**
 * The filled cells as one path, since shapes that abut show a seam. What is too much for one is
 * cut into strips, and each runs a row into the next.
 */
export function* filledPaths(raster: Required<Raster>): Generator<Markup> {
  const { height } = raster;
  const tops = [0];
  let written = 0;
  for (const { y, bytes } of pathBytes(raster)) {
    if (bytes - written > MOST_PATH_BYTES && y < height) {
      tops.push(y);
      written = bytes;
    }
    yield ['', y / height / 4];
  }
  for (const [index, top] of tops.entries()) {
    const next = tops[index + 1] ?? height;
    const whole = (done: number): number => 0.25 + (0.75 * (top + done * (next - top))) / height;
    let open = false;
    for (const [data, done] of pathData(raster, [top, Math.min(next + 1, height)])) {
      yield [data && !open ? `<path d="${data}` : data, whole(done)];
      open ||= data !== '';
    }
    if (open) yield ['"/>\n', whole(1)];
  }
}

/** The boundaries of some rows, as the data of one path. */
export function* pathData(raster: Required<Raster>, rows?: [number, number]): Generator<Markup> {
  let last: Loop | undefined;
  for (const { loops, done } of trace(raster, rows)) {
    yield* write(loops, done, (loop) => {
      const move = last ? `m${loop[0] - last[0]} ${loop[1] - last[1]}` : `M${loop[0]} ${loop[1]}`;
      last = loop;
      return move;
    });
  }
}

/** One path for each boundary, in the order that a cutter should take them. */
export function* outlinePaths(raster: Required<Raster>): Generator<Markup> {
  for (const { loops, done } of trace(raster)) {
    yield* write(loops, done, (loop) => `<path d="M${loop[0]} ${loop[1]}`, '"/>\n');
  }
}

function* write(
  loops: Loop[],
  done: number,
  opening: (loop: Loop) => string,
  closing = '',
): Generator<Markup> {
  let text = '';
  for (const loop of loops) {
    text += opening(loop);
    for (let i = 2; i < loop.length; i += 2) {
      text += `h${loop[i] - loop[i - 2]}v${loop[i + 1] - loop[i - 1]}`;
      if (i % BATCH > 0) continue;
      yield [text, done];
      text = '';
    }
    // Closing the path draws the last side.
    text += `h${loop[0] - loop[loop.length - 2]}z${closing}`;
  }
  yield [text, done];
}
