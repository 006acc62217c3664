import type { Raster } from '@carpet/core';
import { checkBits, keyOf } from '@carpet/core/internal';
import { createCache, identify } from '../../bits/reuse.js';
import type { Coverage } from './types.js';

/** Where the pixel edges fall among a raster's cells, and the pixels that a filled cell is worth. */
interface Cuts {
  edges: Float64Array;
  pixels: number;
}

interface Term {
  line: Float32Array;
  weight: number;
}

const ONES = /* @__PURE__ */ Uint8Array.from(
  { length: 256 },
  (_, byte) => byte.toString(2).replaceAll('0', '').length,
);

/**
 * Area averaging, one direction at a time. Equal rows of cells are spread across the pixels once,
 * as a line; a row of pixels is then a weighted sum of the few lines under it.
 */
export function spreadCoverage(raster: Raster, across: Cuts, down: Cuts): Coverage {
  const width = across.edges.length - 1;
  const top = Math.floor(down.edges[0]);
  const count = Math.min(Math.ceil(down.edges[down.edges.length - 1]), raster.height) - top;
  const stride = Math.ceil(raster.width / 8);
  const ids = identify(count, (index) => keyOf(raster, top + index) ?? `\0${index}`);
  const cache = createCache<Float32Array>(ids, 4);
  const spread = spreader(across, stride);
  const [shares, nothing]: Float32Array[] = [new Float32Array(width), new Float32Array(width)];
  // A row of cells may lie under many rows of pixels.
  let last = { id: -1, line: nothing };

  /** The distinct rows of cells under a row of pixels, each with its last index and its weight. */
  function under(y: number): { index: number; weight: number }[] {
    const [from, to] = [down.edges[y] - top, Math.min(down.edges[y + 1] - top, count)];
    const rows: { index: number; weight: number }[] = [];
    for (let index = Math.floor(from); index < to; index++) {
      let weight = (Math.min(index + 1, to) - Math.max(index, from)) * down.pixels;
      // Equal rows are mostly near each other, so only the last few are searched.
      for (let i = Math.max(0, rows.length - 4); i < rows.length; i++) {
        if (ids[rows[i].index] === ids[index]) weight += rows.splice(i, 1)[0].weight;
      }
      rows.push({ index, weight });
    }
    return rows;
  }

  return {
    rowKey: (y) =>
      under(y)
        .map(({ index, weight }) => `${ids[index]}:${Math.round(weight * 16384)}`)
        .join(),
    *row(y) {
      let terms: Term[] = [];
      let sum = nothing;
      for (const { index, weight } of under(y)) {
        let line = last.id === ids[index] ? last.line : cache.get(index);
        if (!line) {
          line = spread(checkBits(raster.row(top + index), stride));
          yield;
        }
        cache.keep(index, line);
        last = { id: ids[index], line };
        if (terms.length === 4) [sum, terms] = [add(sum, terms, shares), []];
        terms.push({ line, weight });
      }
      return terms.length > 0 ? add(sum, terms, shares) : nothing;
    },
  };
}

/** Adds up to four lines in one pass, which is much quicker than a pass for each. */
function add(base: Float32Array, terms: Term[], sums: Float32Array): Float32Array {
  const [a, b = a, c = a, d = a] = terms.map(({ line }) => line);
  const [p, q = 0, r = 0, s = 0] = terms.map(({ weight }) => weight);
  const width = sums.length;
  if (terms.length > 2) {
    for (let x = 0; x < width; x++) sums[x] = base[x] + a[x] * p + b[x] * q + c[x] * r + d[x] * s;
  } else {
    for (let x = 0; x < width; x++) sums[x] = base[x] + a[x] * p + b[x] * q;
  }
  return sums;
}

/** A pixel's part of a row is the filled cells before its right edge, less those before its left. */
function spreader({ edges, pixels }: Cuts, stride: number): (cells: Uint8Array) => Float32Array {
  const whole = Int32Array.from(edges, (edge) => Math.min(edge, stride * 8 - 1));
  const parts = edges.map((edge, i) => edge - whole[i]);
  const [first, end] = [whole[0] >> 3, whole[whole.length - 1] >> 3];
  const counts = new Int32Array(stride + 1);
  return (cells) => {
    for (let i = first; i < end; i++) counts[i + 1] = counts[i] + ONES[cells[i]];
    const line = new Float32Array(edges.length - 1);
    for (let i = 0, left = 0; i < whole.length; i++) {
      const cell = whole[i];
      const upTo = cells[cell >> 3] >> (~cell & 7);
      const before = counts[cell >> 3] + ONES[upTo >> 1] + (upTo & 1) * parts[i];
      if (i > 0) line[i - 1] = (before - left) * pixels;
      left = before;
    }
    return line;
  };
}
