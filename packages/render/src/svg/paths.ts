import type { Raster } from '@carpet/core';
import { contours, type Loop } from './contours.js';

/** Some markup, and the share of its drawing that is now done. */
export type Markup = [text: string, done: number];

/** XML readers refuse an attribute over 10 MB, so a filled area is cut into strips. */
export const STRIP_CELLS = 2 ** 20;

/** The filled cells, as one even-odd path for each strip of rows. */
export function* filledPaths(raster: Raster): Generator<Markup> {
  const { width, height } = raster;
  const rows = Math.floor(STRIP_CELLS / width);
  for (let top = 0; top < height; top += rows) {
    const strip = {
      width,
      height: Math.min(rows, height - top),
      row: (y: number) => raster.row(top + y),
    };
    const data = pathData(strip, top);
    yield [data && `<path d="${data}"/>\n`, (top + strip.height) / height];
  }
}

/** All boundaries as the data of one path, moved down by `top`. */
export function pathData(raster: Raster, top = 0): string {
  let [data, x, y] = ['', 0, -top];
  for (const { loops } of contours(raster)) {
    for (const loop of loops) {
      data += `m${loop.x - x} ${loop.y - y}${sidesOf(loop)}`;
      ({ x, y } = loop);
    }
  }
  return data.replace('m', 'M');
}

/** One path for each boundary, in the order that a cutter should take them. */
export function* outlinePaths(raster: Raster): Generator<Markup> {
  for (const { loops, done } of contours(raster)) {
    yield [
      loops.map((loop) => `<path d="M${loop.x} ${loop.y}${sidesOf(loop)}"/>\n`).join(''),
      done,
    ];
  }
}

/** Closing the path draws the last side. */
function sidesOf({ sides, hole }: Loop): string {
  const commands = hole ? 'vh' : 'hv';
  return `${sides
    .slice(0, -1)
    .map((length, index) => commands[index % 2] + length)
    .join('')}z`;
}
