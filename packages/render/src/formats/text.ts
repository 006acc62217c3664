import type { Raster } from '@carpet/core';
import { reuse } from '../bits/reuse.js';
import { speller } from '../bits/spell.js';
import { forecastRows } from '../job/cost.js';
import { type Batch, gather, type Job } from '../job/job.js';
import { checkBytes } from '../options/refuse.js';
import type { Scene } from '../scene/scene.js';

/** A longer line is made in slices, so that memory does not grow with it. */
const SLICE_BYTES = 2 ** 22;

/** A line of text for each row. A cell is one bit with two symbols, or two bits with four. */
export function linesJob(
  scene: Scene,
  raster: Required<Raster>,
  symbols: string[],
): Job<Iterable<Batch>> {
  const bits = symbols.length / 2;
  const [width, height] = [raster.width / bits, raster.height];
  const encoded = symbols.map((symbol) => new TextEncoder().encode(symbol));
  const longest = (list: { length: number }[]): number =>
    Math.max(1, ...list.map((item) => item.length));
  const bytes = (width * longest(encoded) + 1) * height;
  checkBytes(bytes);

  function* batches(): Generator<Batch> {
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
    yield forecastRows(scene, raster, bytes);
    yield* gather(height * slices, reuse(height * slices, key, slice));
  }
  return { width, height, length: (width * longest(symbols) + 1) * height, batches: batches() };
}
