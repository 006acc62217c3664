import { CarpetError, quote, textOf } from '../error.js';
import { centered, checkPattern, type Pattern, patterns } from '../pattern.js';
import { slips } from '../spelling.js';
import { readBlocks } from './blocks.js';
import { readDrawing } from './drawing.js';
import { readBrackets, readNumbers } from './matrix.js';
import { readPbm } from './pbm.js';
import { bracketsIn, withoutComments } from './surroundings.js';
import { readLabelled, readTitled } from './table.js';

/**
 * Reads a preset name, `BASE:HOLE` such as `5:3`, rows split by line ends or `/`, a matrix of 0
 * and 1, or a PBM (a binary one as Latin-1). In rows, `#`, `*` and `1` are kept cells; `.`, `0`
 * and an empty spreadsheet cell are removed.
 */
export function parsePattern(text: string): Pattern {
  const whole = textOf(text, 'BAD_PATTERN').replace(/^\ufeff/, '');
  const clean = whole.replaceAll('\xa0', ' ');
  return readName(clean.trim().toLowerCase()) ?? readPbm(whole) ?? readCells(clean, checkPattern);
}

/**
 * Rows in any notation, of a flat pattern or of one layer. Only a text that is none as it stands is
 * searched for a matrix. Without `mayBeDrawn`, a space is never a cell.
 */
export function readCells(
  text: string,
  check: (rows: Pattern) => Pattern,
  mayBeDrawn = true,
): Pattern {
  try {
    return check(
      readBrackets(text) ??
        readLabelled(text) ??
        readNumbers(text) ??
        readBlocks(text, mayBeDrawn) ??
        readDrawing(text, text, mayBeDrawn),
    );
  } catch (error) {
    const bare = withoutComments(text);
    const matrix =
      readBrackets(bracketsIn(bare) ?? '') ?? readLabelled(bare) ?? readTitled(bare, bare !== text);
    if (!matrix) throw error;
    return check(matrix);
  }
}

function readName(word: string): Pattern | undefined {
  if (Object.hasOwn(patterns, word)) return patterns[word as keyof typeof patterns];
  const centre = /^(\d+) *: *(\d+)$/.exec(word);
  if (centre) return centered(Number(centre[1]), Number(centre[2]));
  refuseMisspelt(word, Object.keys(patterns));
  return undefined;
}

export function refuseMisspelt(word: string, names: string[]): void {
  if (!/^[a-z]{3,20}$/.test(word) || names.includes(word)) return;
  const meant = names.find((name) => name.startsWith(word) || slips(word, name) <= name.length / 3);
  if (!meant) return;
  throw new CarpetError(
    'BAD_PATTERN',
    `there is no pattern ${quote(word)}. Did you mean ${meant}? The presets are ${names.join(', ')}.`,
  );
}
