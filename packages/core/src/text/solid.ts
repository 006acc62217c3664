import { CarpetError, quote, textOf } from '../error.js';
import { patterns } from '../pattern.js';
import {
  checkSolidPattern,
  checkSolidSize,
  drilled,
  SOLIDS,
  type SolidPattern,
} from '../solid/pattern.js';
import { ABRIDGED, rowsInBrackets } from './matrix.js';
import { parsePattern, refuseMisspelt } from './parse.js';
import { refuseAt, unequal } from './rows.js';
import { blanked, bracketsIn, withoutComments } from './surroundings.js';

/** A stretch of the text that is one layer, and what reads its rows there. */
type LayerText = [from: number, to: number, read: (text: string) => string[]];

/**
 * Reads a preset's name, layers of rows split by `|`, or a matrix indexed (z, y, x). Any flat, square
 * pattern text is drilled through on all three axes.
 */
export function parseSolidPattern(text: string): SolidPattern {
  const given = textOf(text, 'BAD_PATTERN').replace(/^\ufeff/, '');
  const name = given.trim().toLowerCase();
  if (Object.hasOwn(SOLIDS, name)) return SOLIDS[name];
  refuseMisspelt(name, [...Object.keys(SOLIDS), ...Object.keys(patterns)]);
  const bare = withoutComments(given.replaceAll('\xa0', ' '));
  const matrix = bracketsIn(bare) ?? bare;
  const parts = nested(matrix) ?? barred(matrix);
  if (!parts) return drilled(parsePattern(given));
  checkSolidSize(parts.length);

  const layers: string[][] = [];
  for (const [from, to, read] of parts) {
    try {
      const rows = read(blanked(matrix.slice(0, from)) + matrix.slice(from, to));
      const [size, first] = [rows, layers[0] ?? rows].map(
        (layer) => `${layer[0]?.length ?? 0} × ${layer.length}`,
      );
      if (size !== first || rows.length === 0)
        refuseAt(
          matrix,
          from + Math.max(0, matrix.slice(from, to).search(/\S/)),
          `this layer is ${size} cells. Expected ${layers[0] ? `${first}, like the first` : 'some rows'}.`,
        );
      layers.push(rows);
    } catch (error) {
      if (!(error instanceof CarpetError) || !error.details.line) throw error;
      throw new CarpetError(
        error.code,
        error.message.replace(/^pattern/, `pattern layer ${layers.length + 1},`),
        { details: error.details },
      );
    }
  }
  return checkSolidPattern(layers);
}

/** The lists inside a list, if those hold rows: lists again, or strings of several cells. */
function nested(text: string): LayerText[] | undefined {
  if (!/^\s*[[{(]\s*[[{(]\s*([[{(]|["'][^"']{2})/.test(text)) return undefined;
  const parts: LayerText[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/[^\s,]/g)) {
    const step = Number('[{('.includes(token)) - Number(']})'.includes(token));
    if (step > 0 && depth === 1) parts.push([index, text.length, rowsInBrackets]);
    if (step < 0 && depth === 2) parts[parts.length - 1][1] = index + 1;
    if (depth === 1 && text.startsWith('...', index)) refuseAt(text, index, ABRIDGED);
    if ((step === 0 && depth < 2) || (depth < 1 && parts.length > 0))
      refuseAt(
        text,
        index,
        `${quote(text.slice(index).split(/[\r\n]/)[0])} is outside a layer. Expected one whole list of layers.`,
      );
    depth += step;
  }
  if (depth === 1)
    refuseAt(
      text,
      text.trimEnd().length,
      'the list of layers is never closed. Is the end missing?',
    );
  return parts;
}

function barred(text: string): LayerText[] | undefined {
  let from = 0;
  const parts = text.split('|').map((layer): LayerText => {
    from += layer.length + 1;
    return [from - layer.length - 1, from - 1, rowsOfMarks];
  });
  return parts.length > 1 ? parts : undefined;
}

/** Here a space only ever separates. */
function rowsOfMarks(text: string): string[] {
  const stray = text.search(/[^#*1.0\s,/]/);
  if (stray >= 0)
    refuseAt(
      text,
      stray,
      `${quote(text[stray])} is not a cell. Use # * or 1 for kept and . or 0 for removed.`,
    );
  const rows: string[] = [];
  for (const { 0: line, index } of text.matchAll(/[#*1.0][^\r\n/]*/g)) {
    const row = line.replace(/[\s,]/g, '').replace(/[*1]/g, '#').replaceAll('0', '.');
    if (row.length !== (rows[0] ?? row).length)
      refuseAt(text, index, unequal(row.length, rows[0].length));
    rows.push(row);
  }
  return rows;
}
