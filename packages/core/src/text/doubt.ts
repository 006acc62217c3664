// Texts that have one settled reading, but that people also write to mean something else.
import type { Pattern } from '../pattern.js';
import { LINE_END } from './rows.js';

/** Longer pattern text than this is no help in a message. */
const MOST_SHOWN = 80;

/** A line for the user, if `text`, which was read as `pattern`, may have been meant otherwise. */
export function doubtAbout(text: string, pattern: Pattern): string | undefined {
  const size = `${pattern[0].length} × ${pattern.length} cells`;
  if (text.trimEnd().endsWith('/') && pattern.length < pattern[0].length)
    return `the pattern is read as ${size}. It ends with "/", so it may have been cut short.`;
  const [reason, other] =
    spacedRows(text, pattern) ?? continuedRows(text, pattern) ?? spareEdges(text, pattern) ?? [];
  if (!other) return undefined;
  const [read, meant] = [pattern, other].map((rows) =>
    rows.join('/').replaceAll('#', '1').replaceAll('.', '0'),
  );
  return read.length > MOST_SHOWN
    ? `the pattern is read as ${size}. If ${reason}, write it as ${other.length} lines of ${other[0].length} cells.`
    : `the pattern is read as ${size}, ${read}. If ${reason}, write ${meant}.`;
}

type Doubt = [reason: string, other: Pattern];

function spacedRows(text: string, pattern: Pattern): Doubt | undefined {
  const rows = text.trim().replace(/[*1]/g, '#').replaceAll('0', '.').split(/\s+/);
  const areRows = rows.every((row) => /^[#.]{2,}$/.test(row) && row.length === rows[0].length);
  // Numbers such as 1.0 are a cell each, and so make a shorter row than their text.
  const isOneRow = pattern.length === 1 && pattern[0].length >= rows.join('').length;
  return isOneRow && rows.length > 1 && areRows ? ['the spaces end its rows', rows] : undefined;
}

function continuedRows(text: string, pattern: Pattern): Doubt | undefined {
  const lines = /^[^[]*\[/.test(text) ? text.split(/\.\.\.[ \t]*[\r\n]/).length : 1;
  const columns = pattern[0].length / lines;
  if (pattern.length > 1 || lines === 1 || !Number.isInteger(columns)) return undefined;
  return ['each line is a row', pattern[0].match(new RegExp(`.{${columns}}`, 'g')) ?? []];
}

/** In a spreadsheet, an edge may be left over or, if it is 0 and 1, the labels of a square. */
function spareEdges(text: string, pattern: Pattern): Doubt | undefined {
  const sheet = text
    .split(LINE_END)
    .filter((line) => /[,;\t]/.test(line))
    .map((line) => line.split(/[,;\t]/).map((field) => field.replace(/[\s"]/g, '')));
  if (sheet.length !== pattern.length || sheet[0].length !== pattern[0].length) return undefined;
  if (/[[{(]/.test(text)) return undefined;

  const usedRows = sheet.map((fields) => fields.some(Boolean));
  const usedColumns = sheet[0].map((_, x) => sheet.some((fields) => fields[x]));
  const used = pattern
    .slice(usedRows.indexOf(true), usedRows.lastIndexOf(true) + 1)
    .map((row) => row.slice(usedColumns.indexOf(true), usedColumns.lastIndexOf(true) + 1));
  if (`${used}` !== `${pattern}` && used.join('').length > 1)
    return ['its blank edges are no part of it', used];
  // A label that was emptied leaves nothing else to tell a 2 × 2 table by.
  const labels = `${sheet[0]} ${sheet.map(([first]) => first)}`;
  if (/^(,0?,1 ,0,1|,0, ,0,1|,0,1 ,,1|,0,1 ,0,)$/.test(labels))
    return ['its first line and column are labels', pattern.slice(1).map((row) => row.slice(1))];
  if (sheet.length === 3 && `${sheet[0]}` === '0,1')
    return ['its first line is labels', pattern.slice(1)];
  if (sheet[0].length === 3 && `${sheet.map(([first]) => first)}` === '0,1')
    return ['its first column is labels', pattern.map((row) => row.slice(1))];
  return undefined;
}
