import { quote } from '../error.js';
import { checkPatternSize, type Pattern, patterns } from '../pattern.js';
import { cellOfValue, LINE_END, type Row, refuse, splitRows, unequal } from './rows.js';

const SPELL_OUT = 'Remove it, or use 0 for removed cells.';

/** Rows of marks, or the cells of a spreadsheet. Messages quote `typed`, the text with its own marks. */
export function readDrawing(clean: string, typed = clean, mayBeDrawn = true): Pattern {
  const separator = /[,;]/.exec(clean)?.[0] ?? (isTabbed(clean) ? '\t' : '');
  const all = splitRows(clean);
  const drawn = mayBeDrawn && !separator && !/[.0]/.test(clean);
  const width = all.reduce((most, row) => Math.max(most, row.text.trimEnd().length), 0);
  const isContent = ({ text }: Row): boolean =>
    /\S/.test(text) || (separator ? text.includes(separator) : drawn && text.length >= width);
  const rows = /\S/.test(clean)
    ? all.slice(all.findIndex(isContent), all.findLastIndex(isContent) + 1)
    : [];

  const lines = typed.split(LINE_END);
  const cells = rows.map((row) => readCells(row, separator, drawn, lines[row.line - 1]));
  const columns = cells.reduce((most, row) => Math.max(most, row.length), 0);
  checkPatternSize(columns, rows.length);
  const ragged = cells.findIndex((row) => row.length !== cells[0].length);
  if (!drawn && ragged > 0) {
    if (!rows[ragged].text.trim()) refuse(rows[ragged], 0, `this line is blank. ${SPELL_OUT}`);
    refuse(rows[ragged], rows[ragged].text.length, unequal(cells[ragged].length, cells[0].length));
  }
  if (separator && /[.0]|false/i.test(clean)) checkBlankEdges(rows, separator);
  if (drawn) checkSpaces(rows, cells, ragged > 0 && columns > width ? width : columns);
  return cells.map((row) => row.padEnd(columns, '.'));
}

/** Whether tabs separate cells. Beside cells that touch, as in "###\t", a tab is only layout. */
export function isTabbed(text: string): boolean {
  if (!text.includes('\t')) return false;
  const rows = splitRows(text).map((row) => row.text.split('\t').map((field) => field.trim()));
  const hasColumns = rows.some((fields) => fields.filter(Boolean).length > 1);
  if (hasColumns && rows.flat().every((field) => !field || cellOfValue(field))) return true;
  return !/[#*1.0] *[#*1.0]/.test(text);
}

/** One row as `#` and `.`. In a `drawn` pattern, a space is a removed cell. */
function readCells(row: Row, separator: string, drawn: boolean, line: string): string {
  let cells = '';
  let offset = 0;
  for (const field of row.text.split(separator)) {
    const cell = field.trim().replace(/^"(.*)"$/, '$1');
    const value = cellOfValue(cell);
    if (value) cells += value;
    else if (/^[#*]$/.test(cell)) cells += '#';
    else if (/^\.?$/.test(cell) && (cell || separator || (drawn && field === ' '))) cells += '.';
    else if (cell || drawn) {
      const own = line.slice(row.column - 1 + offset).slice(0, field.length);
      refuse(
        row,
        offset + Math.max(0, field.search(/\S/)),
        `${quote(own.trim() || own)} is not a cell. Use # * or 1 for kept and . or 0 for removed, or a name such as 5:3, ${Object.keys(patterns).join(', ')}.`,
      );
    }
    offset += field.length + separator.length;
  }
  return cells;
}

/** Where removed cells are written out, a blank edge may be only what a spreadsheet left behind. */
export function checkBlankEdges(rows: Row[], separator: string): void {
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
