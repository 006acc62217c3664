import { CarpetError, quote, textOf } from './error.js';

/** The widest carpet, 256^1000, has 2409 digits. */
const MAX_DIGITS = 2500;

/** Reads a whole number, plain or made of powers: `729`, `3^6`, `2*3^999-500`. */
export function parseInteger(text: string): bigint {
  const factor = (source: string): bigint => {
    const [, base, exponent = '1'] = /^(\d+)(?: *\^ *(\d+))?$/.exec(source.trim()) ?? [];
    if (!base) {
      throw new CarpetError(
        'BAD_NUMBER',
        `${quote(text)} is not a whole number. Write one like 729, 3^6 or 3^6-1.`,
      );
    }
    // Estimated first, because the power itself could take for ever.
    const magnitude = Math.min(Math.log10(Number(base)), base.length);
    bound(Number(exponent) > 1e6 || magnitude * Number(exponent) > MAX_DIGITS);
    return BigInt(base) ** BigInt(exponent);
  };
  const bound = (exceeded: boolean): void => {
    if (!exceeded) return;
    throw new CarpetError(
      'TOO_LARGE',
      `${quote(text)} is larger than any carpet. The limit is depth 1000, as in 3^1000.`,
    );
  };

  const ceiling = 10n ** BigInt(MAX_DIGITS);
  let sum = 0n;
  for (const term of textOf(text, 'BAD_NUMBER')
    .trim()
    .split(/(?=[+-])/)) {
    let product = term.startsWith('-') ? -1n : 1n;
    for (const source of term.replace(/^[+-]/, '').split('*')) {
      product *= factor(source);
      bound(product > ceiling || product < -ceiling);
    }
    sum += product;
  }
  return sum;
}
