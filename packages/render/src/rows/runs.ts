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
export function edgesOf(row: Uint8Array, width: number): number[] {
  const edges: number[] = [];
  forEachRun(row, [0, width], false, (from, to) => edges.push(from, to));
  return edges;
}
