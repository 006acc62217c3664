import { CarpetError } from '../error.js';

/** A row of the text, and where it starts, counted from 1. */
export interface Row {
  text: string;
  line: number;
  column: number;
}

export const LINE_END = /\r{0,2}\n|\r/;

export function splitRows(text: string): Row[] {
  return text.split(LINE_END).flatMap((line, index) => {
    let next = 1;
    return line.split('/').map((part) => {
      const column = next;
      next += part.length + 1;
      return { text: part, line: index + 1, column };
    });
  });
}

export function refuse(row: Row, offset: number, problem: string): never {
  throw new CarpetError(
    'BAD_PATTERN',
    `pattern line ${row.line}, column ${row.column + offset}: ${problem}`,
    { details: { line: row.line, column: row.column + offset } },
  );
}

/** The same, for an offset into the whole text. */
export function refuseAt(text: string, offset: number, problem: string): never {
  const lines = text.slice(0, offset).split(LINE_END);
  return refuse({ text, line: lines.length, column: 1 }, lines[lines.length - 1].length, problem);
}

export function unequal(cells: number, first: number): string {
  return `this row has ${cells} cells, but the first has ${first}. Expected equal rows.`;
}

/** The cell for a truth value, or a number that equals 1 or 0. `01` is two cells, not a number. */
export function cellOfValue(word: string): '#' | '.' | undefined {
  if (/^(true|false)$/i.test(word)) return word.length === 4 ? '#' : '.';
  if (!/^[+-]?(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?$/i.test(word)) return undefined;
  const value = Number(word);
  return value === 1 ? '#' : value === 0 ? '.' : undefined;
}
