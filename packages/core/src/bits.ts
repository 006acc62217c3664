/** A run of bits in a packed row, high bit first. */
export interface BitRun {
  bytes: Uint8Array;
  start: number;
  length: number;
}

/** Copies a run into `target` at bit `to`, a byte at a time. The bits there must be 0. */
export function copyBits({ bytes, start, length }: BitRun, target: Uint8Array, to: number): void {
  const first = to >> 3;
  const last = (to + length - 1) >> 3;
  // Target byte i is the source's bytes i + skip and i + skip + 1, shifted right.
  const skip = (start - to) >> 3;
  const shift = 8 - ((start - to) & 7);
  const head =
    (((bytes[first + skip] << 8) | bytes[first + skip + 1]) >> shift) & (0xff >> (to & 7));
  const tail = 0xff << (-(to + length) & 7);

  if (first === last) {
    target[first] |= head & tail;
    return;
  }
  target[first] |= head;
  if (shift === 8 && last - first > 32) {
    target.set(bytes.subarray(first + 1 + skip, last + skip), first + 1);
  } else {
    for (let i = first + 1, from = i + skip, pair = bytes[from]; i < last; i++) {
      pair = (pair << 8) | bytes[++from];
      target[i] = pair >> shift;
    }
  }
  target[last] |= (((bytes[last + skip] << 8) | bytes[last + skip + 1]) >> shift) & tail;
}

/** Clears the first `length` bits. */
export function clearBits(bytes: Uint8Array, length: number): void {
  bytes.fill(0, 0, length >> 3);
  bytes[length >> 3] &= 0xff >> (length & 7);
}
