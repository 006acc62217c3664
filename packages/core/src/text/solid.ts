import { CarpetError, quote, textOf } from '../error.js';
import { type Pattern, patterns } from '../pattern.js';
import {
  checkSolidPattern,
  checkSolidSize,
  drilled,
  SOLIDS,
  type SolidPattern,
} from '../solid/pattern.js';
import { ABRIDGED, rowsInBrackets } from './matrix.js';
import { parsePattern, readCells, refuseMisspelt } from './parse.js';
import { LINE_END, refuseAt } from './rows.js';
import { blanked, bracketsIn, withoutComments } from './surroundings.js';

/** The stretches of the text that are one layer. Layers that stand side by side have one on each line. */
type LayerText = [from: number, to: number][];

/** What `carpet solid` prints before the layers. */
const PRINTED_NAME = /^\s*pattern(?= +[#.]+ \|)/;

/**
 * Reads a preset's name, layers split by `|` or by blank lines, or a matrix indexed (z, y, x). Any flat, square
 * pattern text is drilled through on all three axes.
 */
export function parseSolidPattern(text: string): SolidPattern {
  const given = textOf(text, 'BAD_PATTERN')
    .replace(/^\ufeff/, '')
    .replace(PRINTED_NAME, blanked);
  const name = given.trim().toLowerCase();
  if (Object.hasOwn(SOLIDS, name)) return SOLIDS[name];
  refuseMisspelt(name, [...Object.keys(SOLIDS), ...Object.keys(patterns)]);
  const clean = given.replaceAll('\xa0', ' ').split(LINE_END).join('\n');
  // Rows of stars between slashes only look like C's comments.
  const bare = /^[*./|\s]*$/.test(clean) ? clean : withoutComments(clean);
  const matrix = bracketsIn(bare) ?? bare;
  const lists = nested(matrix);
  if (lists) return layersOf(matrix, lists, rowsInBrackets);
  const parts = besideEachOther(matrix) ?? split(matrix, /\|/g);
  if (parts.length > 1 || matrix.includes('|')) return barred(matrix, parts);
  return orElse(
    () => drilled(parsePattern(given)),
    () => {
      const blocks = split(matrix, /(?<=\S[ \t]*)(\n[ \t]*){2,}(?=\S)/g);
      // Single lines with blank ones between them are more likely a flat pattern, badly copied.
      const areLayers =
        blocks.length > 1 &&
        blocks.every(([[from, to]]) => /[\n/]/.test(matrix.slice(from, to).trim()));
      return areLayers ? barred(matrix, blocks) : undefined;
    },
  );
}

/** The first reading or, if that is refused, the second if there is one. */
function orElse(first: () => SolidPattern, second: () => SolidPattern | undefined): SolidPattern {
  try {
    return first();
  } catch (error) {
    const other = second();
    if (!other) throw error;
    return other;
  }
}

/** Spaces only set things apart, unless that makes no layers and no hole is written otherwise. */
function barred(text: string, parts: LayerText[]): SolidPattern {
  const spaced = (): SolidPattern =>
    layersOf(text, parts, (layer) => readCells(layer, (rows) => rows, false));
  const drawn = (): SolidPattern =>
    layersOf(text, parts, (_, own) => readCells(own, (rows) => rows));
  return orElse(spaced, () => (/[.0,;\t]/.test(text) ? undefined : orElse(drawn, spaced)));
}

/** `read` is given the layer in its place, with all else blank, and also by itself. */
function layersOf(
  text: string,
  parts: LayerText[],
  read: (inPlace: string, own: string) => Pattern,
): SolidPattern {
  checkSolidSize(parts.length);
  const layers: Pattern[] = [];
  for (const stretches of parts) {
    const pieces = stretches.map(([from, to]) => text.slice(from, to));
    const inPlace = stretches
      .map(([from], i) => blanked(text.slice(stretches[i - 1]?.[1] ?? 0, from)) + pieces[i])
      .join('');
    try {
      const rows = read(inPlace, pieces.join('\n'));
      const [size, first] = [rows, layers[0] ?? rows].map(
        (layer) => `${layer[0]?.length ?? 0} × ${layer.length}`,
      );
      if (size !== first || rows.length === 0)
        refuseAt(
          text,
          stretches[0][0] + Math.max(0, pieces[0].search(/\S/)),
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
    if (step > 0 && depth === 1) parts.push([[index, text.length]]);
    if (step < 0 && depth === 2) parts[parts.length - 1][0][1] = index + 1;
    if (depth === 1 && text.startsWith('...', index)) refuseAt(text, index, ABRIDGED);
    if ((step === 0 && depth < 2) || (depth < 1 && parts.length > 0))
      refuseAt(
        text,
        index,
        `${quote(text.slice(index).split('\n')[0])} is outside a layer. Expected one whole list of layers.`,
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

/** A lone layer may have a `|` after it, to show that it is one. */
function split(text: string, separator: RegExp): LayerText[] {
  const ends = [...text.matchAll(separator)].map(({ 0: mark, index }) => [
    index,
    index + mark.length,
  ]);
  const parts = [...ends, [text.length]].map(([to], i): LayerText => [[ends[i - 1]?.[1] ?? 0, to]]);
  return parts.length === 2 && /\|\s*$/.test(text) ? parts.slice(0, 1) : parts;
}

/** As `carpet solid` prints them: each line has a row of every layer. */
function besideEachOther(text: string): LayerText[] | undefined {
  const lines = [...text.matchAll(/^.*\S.*$/gm)];
  const rows = lines.map(({ 0: line, index }) =>
    [...line.matchAll(/[^|]*[^|\s][^|]*/g)].map((row): LayerText[0] => [
      index + row.index,
      index + row.index + row[0].length,
    ]),
  );
  const isPrinted = lines.every(
    ({ 0: line }) => /^[ \t]*[#.]+( \| [#.]+)*( \|)?[ \t]*$/.test(line) && line.includes('|'),
  );
  if (!isPrinted || rows.length === 0 || rows.some((row) => row.length !== rows[0].length))
    return undefined;
  return rows[0].map((_, z) => rows.map((row) => row[z]));
}
