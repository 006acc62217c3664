import { printLines } from './io/print.js';

/** A row with no value is left out. */
export type FactRow = [name: string, value: string | false | undefined];

export const exact = (_: string, value: unknown): unknown =>
  typeof value === 'bigint' ? String(value) : value;

/** Prints the JSON if there is any, with big integers as strings, or else the table. */
export function printFacts(json: object | undefined, rows: FactRow[]): void {
  printLines(
    json
      ? [JSON.stringify(json, exact, 2)]
      : rows.flatMap(([name, value]) => (value ? name.padEnd(11) + value : [])),
  );
}

export function shareOf(density: number | null, filled: bigint | null): string | undefined {
  if (density === null) return undefined;
  return density > 1e-300 || filled === 0n ? rounded(density) : 'under 1e-300';
}

export function counted(count: bigint | null, noun: string): string | undefined {
  if (count === null) return undefined;
  const digits = String(count);
  const about = digits.length > 12 ? ` (${digits.length} digits)` : '';
  return `${digits} ${noun}${count === 1n ? '' : 's'}${about}`;
}

export function rounded(value: number): string {
  return String(Number(value.toPrecision(10)));
}
