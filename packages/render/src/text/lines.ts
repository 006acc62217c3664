import type { Raster } from '@carpet/core';
import { gather, type Job, type Step } from '../format.js';
import { checkBytes } from '../refuse.js';
import { reuse } from '../reuse.js';
import { speller } from './spell.js';

/** A longer line is made in slices, so that memory does not grow with it. */
const SLICE_BYTES = 2 ** 22;

/** A line of text for each row. A cell is one bit with two symbols, or two bits with four. */
export function linesJob(raster: Required<Raster>, symbols: string[]): Job<Iterable<Step>> {
  const bits = symbols.length / 2;
  const [width, height] = [raster.width / bits, raster.height];
  const encoded = symbols.map((symbol) => new TextEncoder().encode(symbol));
  const longest = (list: { length: number }[]): number =>
    Math.max(1, ...list.map((item) => item.length));
  checkBytes((width * longest(encoded) + 1) * height);

  function* steps(): Generator<Step> {
    const spell = speller(encoded);
    const sliceCells = 8 * Math.ceil(SLICE_BYTES / 8 / longest(encoded));
    const slices = Math.ceil(width / sliceCells);
    const rowOf = (index: number): number => Math.floor(index / slices);
    const key = (index: number): string | number =>
      slices > 1 ? `${index % slices} ${raster.rowKey(rowOf(index))}` : raster.rowKey(index);
    const slice = (index: number): Uint8Array => {
      const start = (index % slices) * sliceCells;
      const cells = raster.row(rowOf(index)).subarray((start * bits) / 8);
      return spell(cells, Math.min(sliceCells, width - start), start + sliceCells >= width);
    };
    yield* gather(height * slices, reuse(height * slices, key, slice));
  }
  return { width, height, length: (width * longest(symbols) + 1) * height, steps: steps() };
}
