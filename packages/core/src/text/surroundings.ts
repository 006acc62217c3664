// One rule for what may surround a matrix, whichever program wrote it:
//
//     Pattern 7            lines that hold no row: titles, comments, its size
//     int[][] m = (        a declaration, up to an equals sign, and then only names
//        {{1, 0}, {1, 1}}
//     , dtype=bool);       named arguments, and the ends of calls
//
// An operator, a method or a second matrix could change the meaning, so none of them may.
import { LINE_END } from './rows.js';

/** What a program writes for a value that is missing, and what a hand types for 1 or 0. */
const BAD_CELL =
  /^(#[\p{Lu}/0_]{2,}[!?]?|Err:\d+|[-+]?(nan|inf)|<?n\/?a>?|null|none|missing|[lioㅣㅇ])$/iu;
/** A line that starts with a mark and has a word. A spreadsheet's `#N/A` is a bad cell. */
const COMMENT_LINE = /^[ \t]*(?!#[A-Z/0]{2,}[!?,;\t]|#N\/A)(?:#|%|\/\/)(?=.*[a-wyzA-WYZ]).*/;
const COMMENT = /(?<!\S)(?:#+ +(?!true|false|x\b)\p{L}|% |\/\/ ).*|\/\*[^*]*\*\/|\(\*[^*]*\*\)/u;
const QUOTED = /("[^"\r\n]*"|'[^'\r\n]*')/;
const COMMENTS = /* @__PURE__ */ new RegExp(
  [QUOTED, COMMENT_LINE, COMMENT].map(({ source }) => source).join('|'),
  'gmu',
);
/** The sizes in a type, as in `m[3][3]` or `[3][3]int`. */
const SIZES = /(?<=\w)(\[\d*\]){1,3}|(\[\d*\]){1,3}(?=\w)/g;
/** Brackets, and then a cell. A parenthesis straight after a name is a call. */
const FIRST_CELL = /(?:[[{]|(?<!\w)\()[\s,;]*(?:[[{(][\s,;]*){0,3}(?=[\d"'#.+-]|true|false)/i;

/** Spaces in place of text, so that what is left keeps its line and column. */
export const blanked = (text: string): string => text.replace(/[^\r\n]/g, ' ');

export function withoutComments(text: string): string {
  return text.replace(COMMENTS, (found, quoted?: string) => quoted ?? blanked(found));
}

/** Whether a line cannot be meant as a row, even one with a slip in it. */
export function isTitle(line: string): boolean {
  if (/^\s*(# (?! *[#.*])|%|\/\/)/.test(line)) return true;
  const startsAsRow = /^[\s"]*([01][\s,;."]|true|false)/i.test(line);
  const hasCells = /[,;\t][ "]*[01][ "]*([,;\t]|$)|(?<![\p{L}\d.])\d[\d.]*["\s,;]+\d/u.test(line);
  const fields = line.split(/[\s,;"]+/).filter(Boolean);
  const isSpoilt =
    fields.length > 0 &&
    fields.every((field) => BAD_CELL.test(field) || /^(true|false|[01](\.0*)?)$/i.test(field));
  if (startsAsRow || hasCells || isSpoilt) return false;
  // X is a mark in drawings, and a lone O or l is likely to be a mistyped digit.
  if (/\d/.test(line)) return /\p{L}{2}/u.test(line);
  return /(?!x)\p{L}/iu.test(line) || /^\s*[\])}]|^[^x#*.,;]*$/i.test(line);
}

/** The text with nothing left but its matrix in brackets, if it has one under the rule above. */
export function bracketsIn(text: string): string | undefined {
  const plain = text.replace(SIZES, blanked);
  const start = plain.search(FIRST_CELL);
  if (start < 0) return undefined;
  const end = endOfLists(text, start);
  const above = plain.slice(0, start).split(LINE_END);
  const [tail, ...below] = text.slice(end).split(LINE_END);
  const names =
    above
      .pop()
      ?.split(/=|<-|:/)
      .at(-1) ?? '';
  const isAlone =
    /^[\w\s.(]*$/.test(names) &&
    /^[\s,;)]*$/.test(tail.replace(/\b\w+ *= *[\w."']+/g, '')) &&
    [...above, ...below].every(isTitle) &&
    !below.some((line) => /=/.test(line.replace(/dtype *=/, '')));
  return isAlone ? blanked(text.slice(0, start)) + text.slice(start, end) : undefined;
}

/** Where a list ends, with any that follow it at once, as rows that were printed one by one do. */
function endOfLists(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/[[{(]|[\]})]/g)) {
    depth += '[{('.includes(token) ? 1 : -1;
    const end = start + index + 1;
    if (depth === 0 && !/^[\s,;]*[[{(][\s[{(]*(?!\d+ rows)[\d"'tf#.]/i.test(text.slice(end)))
      return end;
  }
  return text.length;
}
