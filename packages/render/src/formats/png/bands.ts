import { countDistinct } from '../../bits/reuse.js';

/** Below these, restarting the compressor for each band makes the file much larger. */
const MIN_ROWS = 24;
const MIN_BYTES = 2 ** 16;
/** A band is compressed in one go, so this bounds both memory and the wait after Ctrl-C. */
const MAX_BYTES = 2 ** 22;
/** Where few rows repeat, no band will, and larger ones keep the thread pool busier. */
const UNIQUE_BYTES = 2 ** 20;

/**
 * Cuts rows into bands so that few rows lie in distinct bands, knowing only which rows are equal.
 * It tries each height, and then each offset; so it finds 27 rows for the standard carpet, and
 * follows any pattern, window, margin or scale. Returns each band's first row, then the row count.
 */
export function chooseBands(ids: Uint32Array, stride: number): number[] {
  const least = Math.max(MIN_ROWS, Math.ceil(MIN_BYTES / stride));
  const most = Math.max(1, Math.min(least * 8, Math.floor(MAX_BYTES / stride)));
  let [height, offset] = [Math.max(1, Math.floor(UNIQUE_BYTES / stride)), 0];
  if (countDistinct(ids) < ids.length * 0.75) {
    const cost = estimator(ids);
    height = cheapest(Math.min(least, most), most, (rows, best) => cost(rows, 0, best));
    offset = cheapest(0, height - 1, (first, best) => cost(height, first, best));
  }

  const starts = offset > 0 ? [0] : [];
  for (let y = offset; y < ids.length; y += height) starts.push(y);
  return [...starts, ids.length];
}

function cheapest(
  from: number,
  to: number,
  cost: (choice: number, best: number) => number,
): number {
  let choice = from;
  for (let candidate = from, best = Infinity; candidate <= to; candidate++) {
    const price = cost(candidate, best);
    if (price < best) {
      best = price;
      choice = candidate;
    }
  }
  return choice;
}

/** Counts the rows in distinct bands, up to `best`. A clash of hashes only makes a poorer choice. */
function estimator(ids: Uint32Array): (height: number, offset: number, best: number) => number {
  const FACTOR = 0x01000193;
  const prefixes = new Int32Array(ids.length + 1);
  const powers = new Int32Array(ids.length + 1).fill(1);
  for (let y = 0; y < ids.length; y++) {
    prefixes[y + 1] = Math.imul(prefixes[y], FACTOR) + ids[y];
    powers[y + 1] = Math.imul(powers[y], FACTOR);
  }
  return (height, offset, best) => {
    const seen = new Set<number>();
    let rows = offset;
    let y = offset;
    for (; y + height <= ids.length && rows < best; y += height) {
      seen.add((prefixes[y + height] - Math.imul(prefixes[y], powers[height])) >> 1);
      rows = offset + seen.size * height;
    }
    return rows + ((ids.length - y) % height);
  };
}
