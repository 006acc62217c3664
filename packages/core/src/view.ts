import { clearBits, copyBits } from './bits.js';
import { digits } from './integer.js';
import { basesOf } from './level.js';
import type { Pattern } from './pattern.js';
import { type Box, checkRow, type Raster } from './raster.js';

/**
 * A lazy window on a carpet. Digits are counted from the units, so digit 0 is the finest level.
 *
 * A row is a few equal tiles side by side, each either drawn or blank:
 *
 *     | #.# #.# #.# | ... ... ... | #.# #.# #.# |     fine digits of y shape the tile,
 *             [------- window -------]                coarse digits say which tiles show
 *
 * Down the window only the lowest digits of y change, and the rest take at most one carry. So the
 * deep levels are settled once, here, and a row costs the same at any depth.
 */
export function createView(levels: readonly Pattern[], box: Box): Raster {
  const depth = levels.length;
  const patterns = levels.toReversed();
  const [columns, rows] = [basesOf(patterns, 'columns'), basesOf(patterns, 'rows')];
  const digitsOf = (value: bigint, bases: number[]): number[] =>
    digits(value, bases.toReversed()).reverse();
  const [width, height] = [Number(box.width), Number(box.height)];

  let tileDepth = 0;
  let tileWidth = 1;
  while (tileWidth * columns[tileDepth] < width) tileWidth *= columns[tileDepth++];
  const offset = Number(box.x % BigInt(tileWidth));
  const tiles = [digitsOf(box.x, columns)];
  while (tiles.length * tileWidth < offset + width)
    tiles.push(plusOne(tiles[tiles.length - 1], columns, tileDepth));

  let moving = 0;
  let period = 1;
  while (period < height) period *= rows[moving++];
  const top = Number(box.y % BigInt(period));
  const settled = Math.max(moving, tileDepth);
  const keeps = (xs: number[], ys: number[], from: number, to: number): boolean => {
    for (let i = from; i < to; i++) if (patterns[i][ys[i]][xs[i]] !== '#') return false;
    return true;
  };
  const first = digitsOf(box.y, rows);
  const [beforeCarry, afterCarry] = [
    first,
    top + height > period ? plusOne(first, rows, moving) : first,
  ].map((ys) => ({
    ys,
    shown: tiles.map((xs) => keeps(xs, ys, settled, depth)),
  }));

  // Two tables of about equal length, in place of one as long as the period.
  let split = 0;
  for (let length = 1; length * length < period; ) length *= rows[split++];
  const fineKeys = rowKeys(patterns.slice(0, split));
  const coarseKeys = rowKeys(patterns.slice(split, moving));
  const tile = new Uint8Array((tileWidth >> 3) + 2);

  function drawTile(ys: number[]): void {
    tile.fill(0)[0] = 0x80;
    for (let i = 0, length = 1; i < tileDepth; i++, length *= columns[i - 1]) {
      const kept = patterns[i][ys[i]];
      for (let column = 1; column < kept.length; column++) {
        if (kept[column] === '#')
          copyBits({ bytes: tile, start: 0, length }, tile, column * length);
      }
      if (kept[0] !== '#') clearBits(tile, length);
    }
  }

  return {
    width,
    height,

    row(y: number): Uint8Array {
      checkRow(y, height);
      const { ys, shown } = top + y < period ? beforeCarry : afterCarry;
      for (let i = 0, rest = top + y; i < moving; i++, rest = Math.floor(rest / rows[i - 1])) {
        ys[i] = rest % rows[i];
      }
      drawTile(ys);
      const row = new Uint8Array((width + 7) >> 3);
      for (let index = 0; index < tiles.length; index++) {
        if (!shown[index] || !keeps(tiles[index], ys, tileDepth, settled)) continue;
        const left = index * tileWidth - offset;
        const to = Math.max(left, 0);
        const length = Math.min(left + tileWidth, width) - to;
        copyBits({ bytes: tile, start: to - left, length }, row, to);
      }
      return row;
    },

    rowKey(y: number): number {
      const at = (top + y) % period;
      const fine = at % fineKeys.length;
      const carry = top + y - at;
      const key =
        carry + coarseKeys[(at - fine) / fineKeys.length] * fineKeys.length + fineKeys[fine];
      return key >= 0 ? key : -1;
    },
  };
}

/** These digits, with one added at a place. */
function plusOne(given: number[], bases: number[], place: number): number[] {
  const sum = given.slice();
  for (let i = place; i < sum.length && ++sum[i] === bases[i]; i++) sum[i] = 0;
  return sum;
}

/** For each value of these digits of y, the first that picks equal pattern rows; NaN if blank. */
function rowKeys(patterns: Pattern[]): number[] {
  let keys = [0];
  for (const pattern of patterns.toReversed()) {
    const kinds = pattern.map((row) => (row.includes('#') ? pattern.indexOf(row) : Number.NaN));
    keys = keys.flatMap((key) => kinds.map((kind) => key * kinds.length + kind));
  }
  return keys;
}
