import { decode } from './decode.js';
import { type Answer, splitLines } from './lines.js';
import type { Picture } from './picture.js';

const FORGIVEN_BLANK_LINES = 100;
/** Room for the right picture of another size, so that it can be recognised. */
const SPARE_LINES = 2400;
const SPARE_CHARACTERS = 2 ** 23;
const MOST_WRONG_CHARACTERS = 2 ** 26;

export interface Difference {
  /** Counted from 1, the column in characters. */
  line: number;
  column: number;
  /** That line of each, unless it has ended. */
  expected?: string;
  actual?: string;
  /** Cells that are wrong or missing, and characters beyond the picture, in what was read. */
  cells: number;
  extra: number;
  answer: Answer;
}

/**
 * Reads an answer against the right picture, keeping only its wrong lines. It stops once it has
 * seen enough of them, so an endless input ends too. Returns nothing for a right answer.
 */
export function compare(
  bytes: Iterable<Uint8Array>,
  picture: Picture,
  { strict = false, cutOff = false }: { strict?: boolean; cutOff?: boolean } = {},
): Difference | undefined {
  const { width, height, filled, empty } = picture;
  const size = width * height * Math.max(filled.length, empty.length);
  const budget = Math.min(4 * size + SPARE_CHARACTERS, MOST_WRONG_CHARACTERS);
  const expectedAt = (y: number): string | undefined => (y < height ? picture.line(y) : undefined);
  const wrong = new Map<number, string>();
  let [count, spent, complete] = [0, 0, !cutOff];

  const longest = budget + size / height;
  for (const [raw, ending] of splitLines(decode(bytes, strict), longest)) {
    const line = !strict && ending === 'newline' && raw.endsWith('\r') ? raw.slice(0, -1) : raw;
    if (line !== expectedAt(count) || (strict && ending === 'end')) {
      wrong.set(count, line);
      spent += line.length;
    }
    count++;
    if (spent > budget || count > 4 * height + SPARE_LINES) {
      complete = false;
      break;
    }
  }

  let blank = 0;
  while (count - blank > height && wrong.get(count - blank - 1) === '') blank++;
  if (complete && !strict && blank <= FORGIVEN_BLANK_LINES) {
    for (; blank > 0; blank--) wrong.delete(--count);
  }
  if (wrong.size === 0 && count === height) return undefined;

  const [y = count] = wrong.keys();
  const [expected, actual] = [expectedAt(y), wrong.get(y)];
  const tally = { cells: complete ? Math.max(0, height - count) * width : 0, extra: 0 };
  for (const [at, line] of wrong) {
    if (at < height) tally.cells += wrongCells(line, picture, at);
    tally.extra += Math.max(0, line.length - (expectedAt(at)?.length ?? 0));
  }
  const answer = { count, complete, line: (at: number) => wrong.get(at) ?? picture.line(at) };
  return { line: y + 1, column: columnOf(expected, actual), expected, actual, ...tally, answer };
}

function columnOf(expected = '', actual = ''): number {
  let [column, offset] = [1, 0];
  for (const character of expected) {
    if (!actual.startsWith(character, offset)) break;
    offset += character.length;
    column++;
  }
  return column;
}

function wrongCells(line: string, { width, filled, empty, row }: Picture, y: number): number {
  const bits = row(y);
  let cells = 0;
  for (let x = 0, offset = 0; x < width; x++) {
    const symbol = bits[x >> 3] & (0x80 >> (x & 7)) ? filled : empty;
    if (!line.startsWith(symbol, offset)) cells++;
    offset += symbol.length;
  }
  return cells;
}
