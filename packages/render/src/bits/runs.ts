import type { Raster } from '@carpet/core';
import { reuse } from './reuse.js';

/** Calls `visit` for each run of set bits between `start` and `end`; of clear ones if `invert`. */
export function forEachRun(
  row: Uint8Array,
  [start, end]: [number, number],
  invert: boolean,
  visit: (from: number, to: number) => void,
): void {
  const flip = invert ? 0xff : 0;
  for (let from = seek(row, start, end, flip); from < end; ) {
    const to = seek(row, from, end, flip ^ 0xff);
    visit(from, to);
    from = seek(row, to, end, flip);
  }
}

/** The first bit from `from` that differs from `skip`, a byte of equal bits; else `end`. */
function seek(row: Uint8Array, from: number, end: number, skip: number): number {
  let index = from >> 3;
  let byte = (row[index] ^ skip) & (0xff >> (from & 7));
  while (byte === 0 && ++index * 8 < end) byte = row[index] ^ skip;
  return Math.min(index * 8 + Math.clz32(byte) - 24, end);
}

/** Sets the bits from `from` up to `to`. */
export function fillRun(row: Uint8Array, from: number, to: number): void {
  const first = from >> 3;
  const last = (to - 1) >> 3;
  const head = 0xff >> (from & 7);
  const tail = 0xff << (-to & 7);
  if (first === last) {
    row[first] |= head & tail;
    return;
  }
  row[first] |= head;
  if (last > first + 1) row.fill(0xff, first + 1, last);
  row[last] |= tail;
}

/** Where a row changes: the start and the end of each run of filled cells, from the left. */
export type Edges = Int32Array;

export const NO_EDGES: Edges = /* @__PURE__ */ new Int32Array(0);

export function edgesOf(row: Uint8Array, width: number): Edges {
  const edges: number[] = [];
  forEachRun(row, [0, width], false, (from, to) => edges.push(from, to));
  return edges.length > 0 ? new Int32Array(edges) : NO_EDGES;
}

/** Whether a row is filled at `x`. */
export function holds(edges: Edges, x: number): boolean {
  let [low, high] = [0, edges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (edges[middle] <= x) low = middle + 1;
    else high = middle;
  }
  return (low & 1) === 1;
}

/** The edges of some rows, asked for in order. Equal rows share one array. */
export function edgesByRow(
  { width, height, row, rowKey }: Required<Raster>,
  [top, bottom] = [0, height],
): (y: number) => Edges {
  const edgesAt = reuse(
    bottom - top,
    (index) => rowKey(top + index),
    (index) => edgesOf(row(top + index), width),
    Int32Array.BYTES_PER_ELEMENT,
  );
  return (y) => edgesAt(y - top);
}

/** Calls `visit` for each stretch that is filled in `a`, and in `b` is `inB`. */
export function forEachShared(
  a: Edges,
  b: Edges,
  inB: boolean,
  visit: (from: number, to: number) => void,
): void {
  for (let i = 0, j = 0; i < a.length; i += 2) {
    for (let from = a[i]; from < a[i + 1]; ) {
      while (j < b.length && b[j] <= from) j++;
      const to = j < b.length ? Math.min(b[j], a[i + 1]) : a[i + 1];
      if ((j & 1) === Number(inB)) visit(from, to);
      from = to;
    }
  }
}
