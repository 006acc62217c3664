// Drawings in other characters than `#`, `*` and `1`.
import { checkPatternSize, type Pattern } from '../pattern.js';
import { readDrawing } from './drawing.js';
import { LINE_END, refuseAt } from './rows.js';

const HALVES = /[▀▄]/;
const SOLID = /[xX█▓■◼⬛]/g;
const BLANK = /[·░□◻⬜]/g;

/** Beside a `#`, an `X` may mark the hole, so these count only where they are the only marks. */
export function readBlocks(given: string, mayBeDrawn: boolean): Pattern | undefined {
  // The selector that asks for an emoji takes no cell.
  const text = given.replaceAll('\ufe0f', '');
  if (/[#*1]/.test(text)) return undefined;
  const plain = text.replace(BLANK, '.');
  if (HALVES.test(text)) return readHalves(plain);
  const marks = new Set(text.toLowerCase().match(SOLID));
  if (marks.size !== 1) return undefined;
  const pattern = readDrawing(plain.replace(SOLID, '#'), text, mayBeDrawn);
  if (!/[.0,;\t]/.test(plain) && pattern.every((row) => row.endsWith('.'))) {
    refuseAt(
      text,
      text.search(/ (\r|\n|\/|$)/),
      'a trailing space is ambiguous. Use . for removed cells.',
    );
  }
  const isDoubled =
    pattern[0].length === 2 * pattern.length && pattern.every((row) => /^(##|\.\.)+$/.test(row));
  if (isDoubled && marks.has('█')) {
    refuseAt(text, text.indexOf('█'), 'a cell may be one block wide, or two. Use # for each.');
  }
  return pattern;
}

/** Two rows a line, as the `blocks` format prints them. */
function readHalves(text: string): Pattern {
  const stray = text.search(/[^▀▄█. \r\n]/);
  if (stray >= 0) refuseAt(text, stray, 'this is not a block, a half block or a space.');
  const lines = text.replace(/^[\r\n]+/, '').split(LINE_END);
  while (lines.at(-1) === '') lines.pop();
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const rows = lines.flatMap((line) =>
    [/[▀█]/g, /[▄█]/g].map((marks) => line.replace(marks, '#').replace(/[^#]/g, ' ')),
  );
  // An odd last row leaves half a line blank. Only a square says whether that half is a row.
  if (!rows[rows.length - 1].includes('#') && rows.length !== columns) {
    if (rows.length - 1 === columns) rows.pop();
    else refuseAt(text, text.trimEnd().length, 'the last half line may be a row. Use # and .');
  }
  checkPatternSize(columns, rows.length);
  return rows.map((row) => row.padEnd(columns).replaceAll(' ', '.'));
}
