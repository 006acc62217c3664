// Lines of numbers, among titles or with labels, as spreadsheets, pandas, R and Octave write them.
import { quote } from '../error.js';
import { checkPatternSize, type Pattern } from '../pattern.js';
import { checkBlankEdges, isTabbed } from './drawing.js';
import { cellOfValue, LINE_END, type Row, refuse, splitRows } from './rows.js';
import { isTitle } from './surroundings.js';

/** Room for the largest pattern and its titles. A longer file is not searched. */
const MOST_LINES = 4096;

interface TableRow extends Row {
  fields: string[];
}

/** A table whose rows have labels, without them. */
export const readLabelled = (text: string): Pattern | undefined =>
  labelled(text, false) ?? labelled(text, true);

/** A line with a label and only blanks is a title or, with `hasBlankRows`, a row of removed cells. */
function labelled(text: string, hasBlankRows: boolean): Pattern | undefined {
  // Labels say where the table ends, so a blank line or a last separator is no cell.
  const lines = entriesOf(text).filter((entry) => /\S/.test(entry.text));
  const spare = Number(lines.every(({ fields }) => fields.at(-1) === ''));
  const entries = lines.map((entry) => ({
    ...entry,
    fields: entry.fields.slice(0, entry.fields.length - spare),
  }));
  let body = lastRun(entries, 1, hasBlankRows);
  // Columns that are called 0 and 1 look like a row.
  if (body[0]?.fields[0] === '') body = body.slice(1);
  if (body.length === 0) return undefined;
  const labels = body.map(({ fields }) => fields[0]);
  const columns = body[0].fields.length - 1;
  const above = entries[entries.indexOf(body[0]) - 1];
  const names = above?.fields.slice(-columns) ?? [];
  const hasHeader = names.length === columns && areLabels(names);
  const hasCorner =
    hasHeader &&
    above.column === 1 &&
    above.fields.length - columns <= 1 &&
    /^(""|[\s,;])/.test(above.text);
  // Labels that could be cells need the blank corner, and to count from 0 as pandas does.
  const isSure = labels.every(cellOfValue)
    ? hasCorner && (!names.every(cellOfValue) || Number(labels[0]) + Number(names[0]) === 0)
    : labels.length > 2 || hasHeader;
  const unlabelled =
    hasCorner && !names.every(cellOfValue) && body.find(({ fields }) => !fields[0]);
  if (unlabelled && hasBlankRows)
    refuse(
      unlabelled,
      0,
      'this row has no label, and the others have. Give it one, or remove them all.',
    );
  if (!isSure || !areLabels(labels) || labels.length * columns < 2) return undefined;
  const stray = strayIn(text, entries, hasHeader ? [above, ...body] : body, []);
  return stray ? undefined : patternOf(body.map(({ fields }) => fields.slice(1)));
}

/** A table under a title, a comment, its size or the labels of its columns. */
export function readTitled(text: string, hadComments: boolean): Pattern | undefined {
  const entries = entriesOf(text);
  const body = lastRun(entries, 0);
  if (body.length === 0) return undefined;
  const [rows, columns] = [body.length, body[0].fields.length];
  const above = entries[entries.indexOf(body[0]) - 1];
  const hasHeader = above?.fields.length === columns && counts(above.fields);
  const sizes = [
    `${rows},${columns}`,
    `${columns},${rows}`,
    ...(rows === columns ? [`${rows}`] : []),
  ];
  // The whole line is asked, since the `/` of `#N/A` ends a row.
  const lines = text.split(LINE_END);
  const isHeading = ({ text, line, fields }: TableRow): boolean =>
    /\S/.test(text) && (isTitle(lines[line - 1]) || sizes.includes(`${fields}`));
  // Otherwise the plain readers have said better what is wrong.
  if (!hadComments && !hasHeader && !entries.some(isHeading)) return undefined;
  const stray = strayIn(text, entries, hasHeader ? [above, ...body] : body, sizes);
  if (stray) {
    refuse(
      stray,
      0,
      `${quote(lines[stray.line - 1].trim())} is no title, and no row of the ${columns} × ${rows} matrix at line ${body[0].line}. Mend it, or remove it.`,
    );
  }
  const separator = /[,;\t]/.exec(body[0].text)?.[0];
  if (separator && body.some(({ fields }) => fields.includes(''))) checkBlankEdges(body, separator);
  return patternOf(body.map(({ fields }) => fields));
}

function entriesOf(text: string): TableRow[] {
  const rows = splitRows(text);
  return (rows.length > MOST_LINES ? [] : rows).map((row) => {
    // R prints its labels as [1,] and [,1].
    const plain = row.text.replace(/\[,?(\d+),?\]/g, '$1');
    const separator = /[,;]/.exec(plain)?.[0] ?? (isTabbed(plain) ? '\t' : undefined);
    const fields = separator ? plain.split(separator) : plain.trim().split(/\s+/);
    return { ...row, fields: fields.map((field) => field.trim().replace(/^"(.*)"$/, '$1')) };
  });
}

/** The last stretch of equal rows that hold nothing but cells, after `skip` labels. */
function lastRun(entries: TableRow[], skip: number, hasBlankRows = false): TableRow[] {
  const isCells = ({ fields }: TableRow): boolean =>
    fields.slice(skip).every((field) => !field || cellOfValue(field));
  const hasCell = ({ fields }: TableRow): boolean =>
    fields.slice(skip).some(Boolean) || (hasBlankRows && fields.length > skip && fields[0] !== '');
  const last = entries.findLastIndex((entry) => isCells(entry) && hasCell(entry));
  let first = last;
  for (let y = last; y >= 0 && isCells(entries[y]); y--) {
    if (entries[y].fields.length !== entries[last].fields.length) break;
    if (hasCell(entries[y])) first = y;
  }
  return last < 0 ? [] : entries.slice(first, last + 1);
}

/** The first line outside a table that is neither a title nor its size. */
function strayIn(
  text: string,
  entries: TableRow[],
  table: TableRow[],
  sizes: string[],
): TableRow | undefined {
  const lines = text.split(LINE_END);
  const inside = new Set(table);
  // An empty line of a spreadsheet may be a row, unless removed cells are written out.
  const writesZeros = table.some(({ fields }) =>
    fields.some((field) => cellOfValue(field) === '.'),
  );
  const isAside = ({ line, fields }: TableRow): boolean =>
    fields.some(Boolean)
      ? sizes.includes(`${fields.filter(Boolean)}`) || isTitle(lines[line - 1])
      : fields.length === 1 || writesZeros;
  return entries.find((entry) => !inside.has(entry) && !isAside(entry));
}

const counts = (list: string[]): boolean =>
  [0, 1].some((first) =>
    list.every((label, index) => label !== '' && Number(label) === first + index),
  );

const areLabels = (list: string[]): boolean =>
  counts(list) ||
  (new Set(list).size === list.length &&
    list.every((label) => /\p{L}/u.test(label) && !cellOfValue(label)));

function patternOf(rows: string[][]): Pattern {
  checkPatternSize(rows[0].length, rows.length);
  return rows.map((row) => row.map((field) => cellOfValue(field) ?? '.').join(''));
}
