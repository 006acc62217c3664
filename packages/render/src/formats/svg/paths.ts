import type { Raster } from '@carpet/core';
import { forEachCorner, linesOf } from '../../geometry/lines.js';
import type { Loop } from '../../geometry/loop.js';
import { trace } from '../../geometry/trace.js';
import type { Text } from '../../job/job.js';
import type { Fill } from '../../page/fills.js';
import type { Area } from '../../page/page.js';
import { writeLoops } from '../../page/write.js';
import { round } from './markup.js';

/** XML readers refuse an attribute over 10 MB. */
export const MOST_PATH_BYTES = 8e6;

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
export function* filledPaths({ areas, cells: raster }: Fill): Generator<Text> {
  let start = `<path d="${areas.map(rectangle).join('')}`;
  if (!raster) return yield [`${start}"/>\n`, 1];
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
    for (const [data, done] of pathData(raster, [top, Math.min(next + 1, height)])) {
      yield [data && start + data, whole(done)];
      if (data) start = '';
    }
    // A strip with nothing in it leaves no path.
    if (start !== '<path d="') yield [`${start}"/>\n`, whole(1)];
    start = '<path d="';
  }
}

function rectangle({ start, size }: Area): string {
  const [x, y, width, height] = [...start, ...size].map(round);
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** The boundaries of some rows, as the data of one path. */
export function pathData(raster: Required<Raster>, rows?: [number, number]): Iterable<Text> {
  let last: Loop | undefined;
  const open = (loop: Loop): string => {
    const move = last ? `m${loop[0] - last[0]} ${loop[1] - last[1]}` : `M${loop[0]} ${loop[1]}`;
    last = loop;
    return move;
  };
  return writeLoops(trace(raster, rows), { open, corners, close });
}

/** One path for each boundary, in the order that a cutter should take them. */
export function outlinePaths(raster: Required<Raster>): Iterable<Text> {
  return writeLoops(trace(raster), {
    open: (loop) => `<path d="M${loop[0]} ${loop[1]}`,
    corners,
    close: (loop) => `${close(loop)}"/>\n`,
  });
}

function corners(loop: Loop, from: number, to: number): string {
  let text = '';
  for (let i = Math.max(from, 2); i < to; i += 2)
    text += `h${loop[i] - loop[i - 2]}v${loop[i + 1] - loop[i - 1]}`;
  return text;
}

/** Closing the path draws the last side. */
function close(loop: Loop): string {
  return `h${loop[0] - loop[loop.length - 2]}z`;
}
