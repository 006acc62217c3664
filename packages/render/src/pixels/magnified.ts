// Cells of a pixel or more, in opaque colours: a pixel mixes at most two cells each way.
import type { Pair } from '../frame/blocks.js';
import type { Stack } from '../frame/layers.js';
import type { Span } from '../frame/place.js';
import { createCache, identify } from '../rows/reuse.js';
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
  // The two lines in use. One that is dropped is written over, which saves a great many arrays.
  const held: { row: number; line: Int32Array }[] = [];
  const spare = [new Int32Array(width), new Int32Array(width)];

  function lineOf(row: number): Int32Array {
    const slot = row & 1;
    if (held[slot]?.row === row) return held[slot].line;
    let line = cache.get(row);
    if (!line) {
      line = cache.repeats(row) ? new Int32Array(width) : spare[slot];
      cells.draw(row, indexes);
      spread(indexes, colors, across, line);
    }
    cache.keep(row, line);
    held[slot] = { row, line };
    return line;
  }

  const isPure = (y: number): boolean =>
    down.next[y] === 0 || ids[down.cell[y]] === ids[down.cell[y] + 1];
  return {
    width,
    height,
    bits: 32,
    seconds: (width * height) / 3e8,
    rowKey: (y) =>
      isPure(y)
        ? ids[down.cell[y]]
        : `${ids[down.cell[y]]} ${down.next[y]} ${ids[down.cell[y] + 1]}`,
    draw(y, row) {
      const upper = lineOf(down.cell[y]);
      if (isPure(y)) wordsOf(row).set(upper);
      else blend(upper, lineOf(down.cell[y] + 1), down.next[y], wordsOf(row));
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
  for (let x = 0; x < line.length; x++) {
    const a = indexes[cell[x]];
    const b = indexes[cell[x] + 1];
    line[x] = a === b ? colors[a] : between(colors[a], colors[b], next[x]);
  }
}

function blend(upper: Int32Array, lower: Int32Array, share: number, row: Int32Array): void {
  for (let x = 0; x < upper.length; x++) {
    const a = upper[x];
    const b = lower[x];
    row[x] = a === b ? a : between(a, b, share);
  }
}
