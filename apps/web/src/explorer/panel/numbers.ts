const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function power(base: number, exponent: number): string {
  const raised = [...`${exponent}`].map((digit) => SUPERSCRIPTS[Number(digit)] ?? '⁻');
  return `${base}${raised.join('')}`;
}

/** The number whose logarithm this is, as in 1.32 × 10⁴⁷⁷. It may be beyond any double. */
export function scientific(log10: number): string {
  const [mantissa, carry] = (10 ** (log10 - Math.floor(log10))).toExponential(2).split('e');
  return `${mantissa} × ${power(10, Math.floor(log10) + Number(carry))}`;
}

/** In full while it is short. */
export function shortened(count: bigint): string {
  if (count < 1e12) return count.toLocaleString('en');
  const digits = `${count}`;
  return scientific(Math.log10(Number(digits.slice(0, 12))) + digits.length - 12);
}
