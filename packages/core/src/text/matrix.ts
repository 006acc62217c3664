// Patterns as programs print them: numbers, with or without brackets.
import { quote } from '../error.js';
import { checkPatternSize, type Pattern } from '../pattern.js';
import { isTabbed } from './drawing.js';
import { cellOfValue, refuse, refuseAt, splitRows, unequal } from './rows.js';

/** MATLAB's mark that a line goes on. Alone on a line, it is numpy's mark of missing rows. */
const CONTINUED = /(?<=[^\s.][ \t]{0,80})\.\.\.[ \t]*(\r?\n|\r)/g;
const TOKEN = /"[^"\r\n]*"|'[^'\r\n]*'|[[\]{}();\r\n]|dtype *= *[\w.]+|[^\s,[\]{}();]+/g;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };

/** Rows of two or more numbers that equal 0 or 1, set apart by spaces or tabs. */
export function readNumbers(text: string): Pattern | undefined {
  if (isTabbed(text)) return undefined;
  const all = splitRows(text);
  const isContent = (row: { text: string }): boolean => /\S/.test(row.text);
  const rows = all.slice(all.findIndex(isContent), all.findLastIndex(isContent) + 1);
  const cells = rows.map((row) => row.text.trim().split(/\s+/).map(cellOfValue));
  // Alone on a row, `1.` is two cells, but an exponent can only be a number.
  const isNumbers = (row: unknown[], y: number): boolean =>
    row.every(Boolean) && (row.length > 1 || /e/i.test(rows[y].text));
  if (rows.length === 0 || !cells.every(isNumbers)) return undefined;
  // With nothing but ones, the spaces may be removed cells, unless they are all single.
  const isSolid = rows.every((row) => row.text.trimEnd() === rows[0].text.trimEnd());
  const isDrawn = rows.every((row) => /^[1\s]*$/.test(row.text));
  if (isDrawn && (!isSolid || /\s\s/.test(rows[0].text.trim()))) return undefined;
  const ragged = cells.findIndex((row) => row.length !== cells[0].length);
  if (ragged > 0) {
    refuse(rows[ragged], rows[ragged].text.length, unequal(cells[ragged].length, cells[0].length));
  }
  return cells.map((row) => row.join(''));
}

/**
 * JSON, Python, numpy, Wolfram and MATLAB. Where lists are nested, each inner one is a row;
 * in a single list, a semicolon or a line end starts the next. A string is a row by itself.
 */
export function readBrackets(given: string): Pattern | undefined {
  return /^\s*[[{(]/.test(given) ? rowsInBrackets(given) : undefined;
}

export function rowsInBrackets(given: string): string[] {
  const isNested = /^\s*[[{(]\s*[[{(]/.test(given);
  const text = isNested ? given : given.replace(CONTINUED, (mark) => ' '.repeat(mark.length));
  const open: string[] = [];
  const rows: { cells: string; at: number }[] = [];
  let [inRow, rowDepth, lists] = [false, 0, 0];

  for (const { 0: token, index: at } of text.matchAll(TOKEN)) {
    const depth = open.length;
    if (Object.hasOwn(CLOSERS, token)) {
      open.push(token);
      inRow = false;
      if (depth === 0) lists++;
      if (depth === 2 || (depth === 1 && lists > 1)) {
        refuseAt(given, at, 'this is more than one matrix. Expected one list of rows.');
      }
    } else if (/^[\]})]$/.test(token)) {
      if (CLOSERS[open.pop() ?? ''] !== token) refuseAt(given, at, `${token} closes nothing.`);
    } else if (/^[;\r\n]$/.test(token)) inRow &&= depth > 1;
    else if (!token.startsWith('dtype')) {
      rowDepth ||= depth;
      const word = token.replace(/^(["'])(.*)\1$/, '$2');
      const isRow = word !== token && word.length > 1 && depth === 1;
      const cells = isRow ? rowOfString(word) : (cellOfValue(word) ?? /^[#.]$/.exec(word)?.[0]);
      if (!cells) refuseAt(given, at, notValue(word));
      if (depth < 1 || depth !== rowDepth) refuseAt(given, at, `${quote(word)} is outside a row.`);
      if (isRow || !inRow) rows.push({ cells: '', at });
      rows[rows.length - 1].cells += cells;
      inRow = !isRow;
      checkPatternSize(rows[rows.length - 1].cells.length, rows.length);
    }
  }
  if (open.length > 0) {
    refuseAt(given, given.trimEnd().length, `${open.pop()} is never closed. Is the end missing?`);
  }
  const ragged = rows.find(({ cells }) => cells.length !== rows[0].cells.length);
  if (ragged) refuseAt(given, ragged.at, unequal(ragged.cells.length, rows[0].cells.length));
  return rows.map(({ cells }) => cells);
}

function rowOfString(word: string): string | undefined {
  if (!/^([#*1.0]+|[#* ]+)$/.test(word)) return undefined;
  return word.replace(/[*1]/g, '#').replace(/[0 ]/g, '.');
}

export const ABRIDGED =
  'the matrix is abridged with "...". Save all of it, as with print(a.tolist()) or numpy.savetxt.';

function notValue(word: string): string {
  return word === '...'
    ? ABRIDGED
    : `${quote(word)} is not a cell. Use 1 for kept and 0 for removed.`;
}
