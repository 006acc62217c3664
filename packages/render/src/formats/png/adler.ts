const MODULUS = 65521;

/** The Adler-32 sum that ends a zlib stream, with the length that joining two sums needs. */
export interface Adler {
  low: number;
  high: number;
  length: number;
}

export const EMPTY: Adler = { low: 1, high: 0, length: 0 };

export function adlerOf(bytes: Uint8Array): Adler {
  let low = 1;
  let high = 0;
  for (let i = 0; i < bytes.length; ) {
    // The most bytes that keep both sums within 31 bits.
    for (const end = Math.min(i + 3800, bytes.length); i < end; i++) {
      low = (low + bytes[i]) | 0;
      high = (high + low) | 0;
    }
    low %= MODULUS;
    high %= MODULUS;
  }
  return { low, high, length: bytes.length };
}

/** The sum of one run of bytes followed by another. */
export function join(first: Adler, second: Adler): Adler {
  const carried = first.low + MODULUS - 1;
  return {
    low: (carried + second.low) % MODULUS,
    high: (first.high + second.high + carried * (second.length % MODULUS)) % MODULUS,
    length: first.length + second.length,
  };
}
