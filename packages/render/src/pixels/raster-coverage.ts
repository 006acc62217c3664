import type { Raster } from '@carpet/core';
import { forEachRun } from '../rows/runs.js';

/** For a row of pixels, the share of each that is filled. The array is reused by the next call. */
export type Coverage = (y: number) => Float64Array;

/** The same, pausing after each row of cells, since one pixel may cover very many. */
export type SlowCoverage = (y: number) => Generator<undefined, Float64Array>;

/** Area averaging the plain way: every run of filled cells adds itself to the pixels under it. */
export function rasterCoverage(raster: Raster, [width, height]: [number, number]): SlowCoverage {
  const shares = new Float64Array(width + 2);
  // The array first holds changes from one pixel to the next, and is then summed.
  const change = (cell: number, weight: number): void => {
    const x = (cell * width) / raster.width;
    const pixel = Math.floor(x);
    shares[pixel] += weight * (pixel + 1 - x);
    shares[pixel + 1] += weight * (x - pixel);
  };

  return function* (y) {
    shares.fill(0);
    const [top, bottom] = [y, y + 1].map((edge) => (edge * raster.height) / height);
    for (let row = Math.floor(top); row < bottom; row++) {
      const weight = (Math.min(row + 1, bottom) - Math.max(row, top)) / (bottom - top);
      forEachRun(raster.row(row), [0, raster.width], false, (from, to) => {
        change(from, weight);
        change(to, -weight);
      });
      yield;
    }
    for (let x = 1; x < width; x++) shares[x] += shares[x - 1];
    return shares;
  };
}
