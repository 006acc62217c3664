import { digits } from '../integer.js';
import { basesOf, type Shape, shapeOf } from '../level.js';
import type { Pattern } from '../pattern.js';
import { type Box, checkRow, type Raster } from '../raster.js';
import { draw, highOf, rootOf } from './hash.js';

export interface Chance {
  seed: number;
  keep: number;
  shuffle: boolean;
}

/** A live block is three numbers: its place along the row, and its state. */
const [PLACE, HIGH, LOW, FIELDS] = [0, 1, 2, 3];

/** The live blocks that a level divides, on the row of them that was last asked for. */
interface Tier {
  level: number;
  shape: Shape;
  blocks: Int32Array;
  count: number;
  /** Which children are kept: one list for all, or if they are shuffled, one for each block. */
  kept: Uint8Array;
  /** Children of the first block that lie before the window, and children inside it. */
  skipped: number;
  across: number;
}

/**
 * A lazy window on a random carpet. Each level holds its live blocks on the present row. The next
 * row works out again only the levels whose digit of y has changed, which is mostly just the last.
 * So a window costs its area plus the depth, and a dead block costs nothing below it.
 *
 * In a slice of a solid, `layers` says which layer each level is, since its children count on from those below.
 */
export function createRandomView(
  levels: readonly Pattern[],
  chance: Chance,
  box: Box,
  layers: number[] = [],
): Raster {
  const [width, height] = [Number(box.width), Number(box.height)];
  const bands = bandsOf(levels, box, chance.shuffle);
  const bases = basesOf(levels, 'rows');
  const top = digits(box.y, bases);
  const ys = top.slice();
  const last = levels.length - 1;
  const most = chance.keep * 2 ** 32;
  // The digits before `settled` are the top row's, and the bands up to `fresh` suit `ys`.
  let [settled, fresh] = [levels.length, 0];
  if (last >= 0) {
    bands[0].blocks.set([0, ...rootOf(chance.seed)]);
    bands[0].count = 1;
    if (chance.shuffle) shuffle(bands[0]);
  }

  function moveTo(y: number): void {
    const before = settled;
    settled = levels.length;
    for (let i = last, carry = y; carry > 0 || i >= before; i--) {
      if (carry > 0) settled = i;
      const digit = (top[i] + carry) % bases[i];
      carry = Math.floor((top[i] + carry) / bases[i]);
      if (digit !== ys[i]) fresh = Math.min(fresh, i);
      ys[i] = digit;
    }
    for (; fresh < last; fresh++) {
      divide(bands[fresh], ys[fresh], layers[fresh] ?? 0, most, bands[fresh + 1]);
      if (chance.shuffle) shuffle(bands[fresh + 1]);
    }
  }

  return {
    width,
    height,
    rowKey: (y) => y,
    row(y: number): Uint8Array {
      checkRow(y, height);
      const row = new Uint8Array((width + 7) >> 3);
      if (last < 0) return row.fill(0x80);
      moveTo(y);
      divide(bands[last], ys[last], layers[last] ?? 0, most, row);
      return row;
    },
  };
}

function bandsOf(levels: readonly Pattern[], { x, width }: Box, isShuffled: boolean): Tier[] {
  const bases = basesOf(levels, 'columns');
  const [left, right] = [digits(x, bases), digits(x + width - 1n, bases)];
  const plain = new Map<Pattern, Uint8Array>();
  let parents = 1;
  return levels.map((pattern, i) => {
    const shape = shapeOf(pattern);
    if (!plain.has(pattern))
      plain.set(
        pattern,
        Uint8Array.from(pattern.join(''), (cell) => Number(cell === '#')),
      );
    const kept = isShuffled
      ? new Uint8Array(parents * shape.columns * shape.rows)
      : (plain.get(pattern) as Uint8Array);
    const blocks = new Int32Array(parents * FIELDS);
    parents = (parents - 1) * shape.columns + right[i] - left[i] + 1;
    return { level: i + 1, shape, blocks, count: 0, kept, skipped: left[i], across: parents };
  });
}

/** Finds the live children on one row of each block: as the next band, or at last as bits. */
function divide(
  band: Tier,
  row: number,
  layer: number,
  most: number,
  into: Tier | Uint8Array,
): void {
  const { blocks, count, kept, skipped, across, level } = band;
  const { columns, rows } = band.shape;
  const stride = kept.length > columns * rows ? columns * rows : 0;
  const bits = into instanceof Uint8Array ? into : undefined;
  const children = (into as Tier).blocks;
  const first = layer * columns * rows + 1;
  let at = 0;
  for (let block = 0; block < count; block++) {
    const start = blocks[block * FIELDS + PLACE] * columns - skipped;
    const high = blocks[block * FIELDS + HIGH];
    const low = blocks[block * FIELDS + LOW];
    const end = Math.min(columns, across - start);
    for (let column = start < 0 ? -start : 0; column < end; column++) {
      const index = row * columns + column;
      const drawn = draw(high, low, first + index);
      const lives = kept[block * stride + index] & Number(drawn >>> 0 < most);
      const place = start + column;
      if (bits) bits[place >> 3] |= (lives << 7) >> (place & 7);
      else if (lives) {
        children[at + PLACE] = place;
        children[at + HIGH] = highOf(high, drawn, level);
        children[at + LOW] = drawn;
        at += FIELDS;
      }
    }
  }
  if (!bits) (into as Tier).count = at / FIELDS;
}

/** Gives each block its holes by Floyd's sampling, in which every set of places is equally likely. */
function shuffle({ blocks, count, kept, shape }: Tier): void {
  const cells = shape.columns * shape.rows;
  kept.fill(1, 0, count * cells);
  for (let block = 0; block < count; block++) {
    const high = blocks[block * FIELDS + HIGH];
    const low = blocks[block * FIELDS + LOW];
    for (let place = shape.kept, n = -1; place < cells; place++, n--) {
      const pick = block * cells + Math.floor(((draw(high, low, n) >>> 0) * (place + 1)) / 2 ** 32);
      kept[kept[pick] ? pick : block * cells + place] = 0;
    }
  }
}
