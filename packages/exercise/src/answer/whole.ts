import { columnsOf } from '../words/columns.js';
import type { Messages } from '../words/en.js';
import { type Panel, type Phrase, toned, visible } from '../words/passage.js';
import type { Answer } from './lines.js';
import { cellsOf, type Picture } from './picture.js';

const MOST_SIDE = 27;
/** The longest symbol of a cell that is shown. */
const MOST_UNITS = 4;
/** What is shown of an answer beyond the right picture's edges. */
const SPARE = 6;

export const shown = (text: string): string => visible(text).replaceAll(' ', '·');

/** Whether the pictures are small enough to show, and take in this line and column. */
export function showsWhole(
  { width, height, filled }: Picture,
  line: number,
  column: number,
): boolean {
  const isSmall = width <= MOST_SIDE && height <= MOST_SIDE && filled.length <= MOST_UNITS;
  return isSmall && line <= height + SPARE && column <= width + SPARE;
}

/** The right picture, the answer, and a map with an x for each cell that is wrong, missing or extra. */
export function wholePictures(answer: Answer, picture: Picture, { panels }: Messages): Panel[] {
  const { width, height, filled } = picture;
  const most = Math.max(width + SPARE, 16);
  const rowOf = (line: string): string[] => {
    const cells = cellsOf(line.slice(0, MOST_UNITS * (most + 1)), picture).slice(0, most + 1);
    return cells.length > most ? cells.with(-1, '…') : cells;
  };
  const expected = Array.from({ length: height }, (_, y) => rowOf(picture.line(y)));
  const actual = Array.from({ length: Math.min(answer.count, height + SPARE) }, (_, y) =>
    rowOf(answer.line(y)),
  );
  const missing = picture.isPadded ? undefined : ' ';
  const cellAt = (row: string[] | undefined, x: number): string | undefined =>
    row && (row[x] ?? missing);
  const isWrong = (x: number, y: number): boolean =>
    cellAt(actual[y], x) !== cellAt(expected[y], x);
  const colored = (cell: string, x: number, y: number): Phrase =>
    toned(isWrong(x, y) && 'wrong', cell);
  const map = Array.from({ length: Math.max(height, actual.length) }, (_, y) =>
    Array.from({ length: Math.max(expected[y]?.length ?? 1, actual[y]?.length ?? 0) }, (_, x) => {
      const mark = isWrong(x, y) || y >= height ? 'x' : '.';
      return colored(mark.repeat(Math.max(1, columnsOf(filled))), x, y);
    }),
  );
  const given = actual.map((cells, y) => cells.map((cell, x) => colored(shown(cell), x, y)));
  return [
    { title: panels.expected, lines: expected.map((cells) => shown(cells.join(''))) },
    { title: panels.actual, lines: answer.count > actual.length ? [...given, '…'] : given },
    { title: panels.wrong, lines: map },
  ];
}
