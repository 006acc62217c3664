// Cells of a pixel or more, in opaque colours: a pixel mixes at most two cells each way.

import type { Pair } from '@carpet/core/internal';
import { createCache, identify } from '../bits/reuse.js';
import type { Stack } from '../scene/layers.js';
import type { Span } from '../scene/place.js';
import { AT_ONCE, createRow, type Image, packed, wordsOf } from './image.js';
import { indexedImage } from './indexed.js';

/** The cells in sight along a span, with one more at each end, which may be off the picture. */
interface Shares {
  first: number;
  count: number;
  /** For each pixel: the cell in which it starts, and how much of it lies in the next, of 256. */
  cell: Int32Array;
  next: Int32Array;
}

const CELLS_A_WORD = 4;
/** A shorter stretch of one colour is quicker pixel by pixel than by a search for its end. */
const LEAST_FLAT_CELLS = 8;
/** So many pixels are mixed before the next look for such a stretch. */
const STRIDE = 12;

/** Equal rows of cells are spread across the pixels once, and then two such lines are blended. */
export function magnifiedImage(stack: Stack, spans: Pair<Span>): Image {
  const { scene } = stack.layers[0];
  const [across, down] = [
    sharesOf(spans[0], Number(scene.width)),
    sharesOf(spans[1], Number(scene.height)),
  ];
  const [width, height] = [spans[0].size, spans[1].size];
  const layers = stack.layers.map((layer) => ({ ...layer, scene: { ...layer.scene, scale: 1 } }));
  const cells = indexedImage(
    { ...stack, layers },
    { size: [across.count, down.count], offset: [-across.first, -down.first] },
    8,
  );
  const [colors, indexes] = [packed(cells.colors), createRow(cells)];
  const ids = identify(down.count, cells.rowKey);
  const cache = createCache<Int32Array>(ids, 4);
  // The two lines in use, for the even and the odd row of cells.
  const held: { row: number; line: Int32Array }[] = [];

  function lineOf(row: number): Int32Array {
    const old = held[row & 1];
    if (old?.row === row) return old.line;
    let line = cache.get(row);
    if (!line) {
      // A line that nothing else holds is drawn over, which spares the collector.
      const isFree = old && old.line !== held[~row & 1]?.line && old.line !== cache.get(old.row);
      line = isFree ? old.line : new Int32Array(width);
      cells.draw(row, indexes);
      spread(indexes, colors, across, line);
    }
    cache.keep(row, line);
    held[row & 1] = { row, line };
    return line;
  }

  const isPure = (y: number): boolean =>
    down.next[y] === 0 || ids[down.cell[y]] === ids[down.cell[y] + 1];
  return {
    width,
    height,
    bits: 32,
    rowKey: (y) =>
      isPure(y)
        ? ids[down.cell[y]]
        : `${ids[down.cell[y]]} ${down.next[y]} ${ids[down.cell[y] + 1]}`,
    draw(y, row) {
      const upper = lineOf(down.cell[y]);
      const pixels = wordsOf(row);
      pixels.set(upper);
      if (!isPure(y)) blend(lineOf(down.cell[y] + 1), down.next[y], pixels);
      return AT_ONCE;
    },
  };
}

function sharesOf({ size, offset, length }: Span, cells: number): Shares {
  const side = length / cells;
  const cellAt = (pixel: number): number =>
    Math.min(Math.max(Math.floor((pixel - offset) / side), -1), cells);
  const first = cellAt(0);
  const [cell, next] = [new Int32Array(size), new Int32Array(size)];
  for (let pixel = 0; pixel < size; pixel++) {
    const index = cellAt(pixel);
    cell[pixel] = index - first;
    next[pixel] = Math.round(
      256 * Math.min(Math.max(pixel + 1 - offset - (index + 1) * side, 0), 1),
    );
  }
  return { first, count: cell[size - 1] + 2, cell, next };
}

/** Mixes two pixels: their even bytes in one sum, and their odd bytes in another. */
function between(a: number, b: number, share: number): number {
  const rest = 256 - share;
  const even = (Math.imul(a & 0xff00ff, rest) + Math.imul(b & 0xff00ff, share) + 0x800080) | 0;
  const odd =
    (Math.imul((a >> 8) & 0xff00ff, rest) + Math.imul((b >> 8) & 0xff00ff, share) + 0x800080) | 0;
  return ((even >> 8) & 0xff00ff) | (odd & ~0xff00ff);
}

function spread(
  indexes: Uint8Array,
  colors: Int32Array,
  { cell, next }: Shares,
  line: Int32Array,
): void {
  const words = wordsOf(indexes);
  for (let x = 0; x < line.length; ) {
    // Where a stretch of cells is all of one colour, four are compared at a time.
    const start = cell[x];
    const same = Math.imul(indexes[start], 0x01010101);
    let word = start >> 2;
    while (word < words.length && words[word] === same) word++;
    // A pixel that starts in the stretch's last cell may reach into the next colour.
    const last = word * CELLS_A_WORD - 1;
    const flatTo = last - start > LEAST_FLAT_CELLS ? firstAt(cell, last, x) : x;
    if (flatTo > x) line.fill(colors[indexes[start]], x, flatTo);
    const end = Math.min(flatTo + STRIDE, line.length);
    for (x = flatTo; x < end; x++) {
      const a = indexes[cell[x]];
      const b = indexes[cell[x] + 1];
      line[x] = a === b ? colors[a] : between(colors[a], colors[b], next[x]);
    }
  }
}

/** The first pixel, from `low` on, that starts in this cell or a later one. */
function firstAt(cell: Int32Array, wanted: number, low: number): number {
  let from = low;
  let to = cell.length;
  while (from < to) {
    const middle = (from + to) >> 1;
    if (cell[middle] < wanted) from = middle + 1;
    else to = middle;
  }
  return from;
}

function blend(lower: Int32Array, share: number, row: Int32Array): void {
  const width = lower.length;
  for (let x = 0; x < width; x++) {
    if (row[x] !== lower[x]) row[x] = between(row[x], lower[x], share);
  }
}
