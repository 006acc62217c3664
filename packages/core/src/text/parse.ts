import { CarpetError, quote, textOf } from '../error.js';
import { centered, type Pattern, patterns } from '../pattern.js';
import { readBlocks } from './blocks.js';
import { readDrawing } from './drawing.js';
import { readBrackets, readNumbers } from './matrix.js';
import { readPbm } from './pbm.js';

/**
 * Reads a preset name, `BASE:HOLE` such as `5:3`, rows split by line ends or `/`, a matrix of 0
 * and 1, or a PBM (a binary one as Latin-1). In rows, `#`, `*` and `1` are kept cells; `.`, `0`
 * and an empty spreadsheet cell are removed.
 */
export function parsePattern(text: string): Pattern {
  const whole = textOf(text, 'BAD_PATTERN').replace(/^\ufeff/, '');
  const clean = whole.replaceAll('\xa0', ' ');
  return (
    readName(clean.trim().toLowerCase()) ??
    readPbm(whole) ??
    readBrackets(clean) ??
    readNumbers(clean) ??
    readBlocks(clean) ??
    readDrawing(clean)
  );
}

function readName(word: string): Pattern | undefined {
  if (Object.hasOwn(patterns, word)) return patterns[word as keyof typeof patterns];
  const centre = /^(\d+) *: *(\d+)$/.exec(word);
  if (centre) return centered(Number(centre[1]), Number(centre[2]));
  if (!/^[a-z]{3,20}$/.test(word)) return undefined;
  const names = Object.keys(patterns);
  const meant = names.find((name) => name.startsWith(word) || slips(word, name) <= name.length / 3);
  if (!meant) return undefined;
  throw new CarpetError(
    'BAD_PATTERN',
    `there is no pattern ${quote(word)}. Did you mean ${meant}? The presets are ${names.join(', ')}.`,
  );
}

/** The fewest letters added, dropped, changed or exchanged that turn one word into the other. */
function slips(given: string, name: string): number {
  const costs = [Array.from({ length: name.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= given.length; i++) {
    const [above, row] = [costs[i - 1], [i]];
    for (let j = 1; j <= name.length; j++) {
      const changed = above[j - 1] + Number(given[i - 1] !== name[j - 1]);
      const isExchange = given[i - 1] === name[j - 2] && given[i - 2] === name[j - 1];
      const exchanged = isExchange ? costs[i - 2][j - 2] + 1 : changed;
      row.push(Math.min(above[j] + 1, row[j - 1] + 1, changed, exchanged));
    }
    costs.push(row);
  }
  return costs[given.length][name.length];
}
