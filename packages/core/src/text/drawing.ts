import { CarpetError, quote } from '../error.js';
import { centered, checkPattern, checkPatternSize, type Pattern, patterns } from '../pattern.js';

/** A row of the text, and where it starts, counted from 1. */
interface Row {
  text: string;
  line: number;
  column: number;
}

const SPELL_OUT = 'Remove it, or use 0 for removed cells.';

/**
 * Reads a preset name, `BASE:HOLE` such as `5:3`, or rows split by line ends or `/`.
 * `#`, `*` and `1` are kept cells; `.`, `0` and an empty spreadsheet cell are removed.
 */
export function parsePattern(text: string): Pattern {
  const clean = String(text)
    .replace(/^\ufeff/, '')
    .replaceAll('\xa0', ' ');
  const word = clean.trim().toLowerCase();
  if (Object.hasOwn(patterns, word)) return patterns[word as keyof typeof patterns];
  const centre = /^(\d+) *: *(\d+)$/.exec(word);
  if (centre) return centered(Number(centre[1]), Number(centre[2]));

  // A tab beside cells that touch, as in "###\t", is layout and not a separator.
  const tabbed = clean.includes('\t') && !/[#*1.0] *[#*1.0]/.test(clean);
  const separator = /[,;]/.exec(clean)?.[0] ?? (tabbed ? '\t' : '');
  const all = splitRows(clean);
  const drawn = !separator && !/[.0]/.test(clean);
  const width = all.reduce((most, row) => Math.max(most, row.text.trimEnd().length), 0);
  const isContent = ({ text }: Row): boolean =>
    /\S/.test(text) || (separator ? text.includes(separator) : drawn && text.length >= width);
  const rows = word ? all.slice(all.findIndex(isContent), all.findLastIndex(isContent) + 1) : [];

  const cells = rows.map((row) => readCells(row, separator, drawn));
  const columns = cells.reduce((most, row) => Math.max(most, row.length), 0);
  checkPatternSize(columns, rows.length);
  const ragged = cells.findIndex((row) => row.length !== cells[0].length);
  if (!drawn && ragged > 0) {
    if (!rows[ragged].text.trim()) refuse(rows[ragged], 0, `this line is blank. ${SPELL_OUT}`);
    const counts = `${cells[ragged].length} cells, but the first has ${cells[0].length}`;
    refuse(rows[ragged], rows[ragged].text.length, `this row has ${counts}. Expected equal rows.`);
  }
  if (separator && /[.0]/.test(clean)) checkBlankEdges(rows, separator);
  if (drawn) checkSpaces(rows, cells, ragged > 0 && columns > width ? width : columns);
  return checkPattern(cells.map((row) => row.padEnd(columns, '.')));
}

function splitRows(text: string): Row[] {
  return text.split(/\r{0,2}\n|\r/).flatMap((line, index) => {
    let next = 1;
    return line.split('/').map((part) => {
      const column = next;
      next += part.length + 1;
      return { text: part, line: index + 1, column };
    });
  });
}

/** One row as `#` and `.`. In a `drawn` pattern, a space is a removed cell. */
function readCells(row: Row, separator: string, drawn: boolean): string {
  let cells = '';
  let offset = 0;
  for (const field of row.text.split(separator)) {
    const cell = field.trim().replace(/^"(.*)"$/, '$1');
    if (/^[#*1]$/.test(cell)) cells += '#';
    else if (/^[.0]?$/.test(cell) && (cell || separator || (drawn && field === ' '))) cells += '.';
    else if (cell || drawn) {
      refuse(
        row,
        offset + Math.max(0, field.search(/\S/)),
        `${quote(cell || field)} is not a cell. Use # * or 1 for kept and . or 0 for removed, or a name such as 5:3, ${Object.keys(patterns).join(', ')}.`,
      );
    }
    offset += field.length + separator.length;
  }
  return cells;
}

/** Where removed cells are written out, a blank edge may be only what a spreadsheet left behind. */
function checkBlankEdges(rows: Row[], separator: string): void {
  const blanks = rows.map(({ text }) => text.split(separator).map((cell) => !/[^\s"]/.test(cell)));
  for (const end of [0, -1]) {
    const [which, row] = [end ? 'last' : 'first', rows.at(end) ?? rows[0]];
    const problem = `is blank, which is ambiguous. ${SPELL_OUT}`;
    if (blanks.at(end)?.every(Boolean)) refuse(row, 0, `the ${which} row ${problem}`);
    if (blanks.every((cells) => cells.at(end))) {
      refuse(rows[0], end ? rows[0].text.length : 0, `the ${which} column ${problem}`);
    }
  }
}

/** Refuses spaces that may not be meant as cells: between all cells, or straying past `width`. */
function checkSpaces(rows: Row[], cells: string[], width: number): void {
  const advice = 'is ambiguous. Use . for removed cells.';
  const stray = cells.findIndex((row) => row.length > width);
  if (stray >= 0) refuse(rows[stray], width, `a trailing space ${advice}`);
  const uses = (parity: number): boolean =>
    cells.some((row) => [...row].some((cell, x) => cell === '#' && x % 2 === parity));
  if (width > 1 && uses(0) !== uses(1)) {
    refuse(rows[0], uses(0) ? 1 : 0, `every second column is blank, which ${advice}`);
  }
}

function refuse(row: Row, offset: number, problem: string): never {
  throw new CarpetError(
    'BAD_PATTERN',
    `pattern line ${row.line}, column ${row.column + offset}: ${problem}`,
  );
}
