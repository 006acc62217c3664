import { CarpetError } from '../error.js';
import { checkPattern, checkPatternSize, type Pattern } from '../pattern.js';

/** White space. As in netpbm, a comment counts as the line end that closes it. */
const GAP = '(?:\\s|#[^\\r\\n]*[\\r\\n])';
const HEADER = /* @__PURE__ */ new RegExp(`^\\s*P[14]${GAP}+(\\d+)${GAP}+(\\d+)${GAP}`, 'i');

/** A plain or a binary PBM, in which 1, shown as black, is a kept cell. */
export function readPbm(text: string): Pattern | undefined {
  const [, kind] = /^\s*P([1-7])[\s#]/i.exec(text) ?? [];
  if (!kind) return undefined;
  if (kind !== '1' && kind !== '4') refuse(`is P${kind}, which has shades. Save it as P1 or P4`);
  const [header, ...sides] = HEADER.exec(text) ?? refuse('has no width and height after its P');
  const [columns, rows] = sides.map(Number);
  checkPatternSize(columns, rows);
  const body = text.slice(header.length);
  const stride = kind === '1' ? columns : 8 * Math.ceil(columns / 8);
  const bits =
    kind === '1'
      ? body.replace(/#.*|\s/g, '')
      : bitsOf(body, (stride * rows) / 8, /#.*\s$/.test(header));
  if (/[^01]/.test(bits)) refuse('holds more than 0 and 1. Expected only those after its size');
  if (bits.length !== stride * rows) {
    refuse(`says ${columns} × ${rows}, but holds ${bits.length} bits. Expected ${stride * rows}`);
  }
  const cells = bits.replaceAll('1', '#').replaceAll('0', '.');
  return checkPattern(
    Array.from({ length: rows }, (_, y) => cells.slice(y * stride, y * stride + columns)),
  );
}

function bitsOf(body: string, length: number, isAfterComment: boolean): string {
  if (/[\u0100-\uffff]/.test(body)) refuse('is binary, but was read as text. Read it as latin1');
  let bytes = body.slice(0, length) + body.slice(length).replace(/^\n$/, '');
  // The specification, unlike netpbm's own reader, wants white space after a last comment.
  if (isAfterComment && bytes.length > length) bytes = bytes.replace(/^(#.*[\r\n])*\s/, '');
  return Array.from(bytes, (byte) => byte.charCodeAt(0).toString(2).padStart(8, '0')).join('');
}

function refuse(problem: string): never {
  throw new CarpetError('BAD_PATTERN', `this PBM ${problem}.`);
}
