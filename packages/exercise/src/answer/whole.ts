import type { Messages } from '../words/en.js';
import { columnsOf, type Panel, type Phrase, toned, visible } from '../words/passage.js';
import type { Answer } from './lines.js';
import type { Picture } from './picture.js';

const MOST_SIDE = 27;
/** What is shown of an answer beyond the right picture's edges. */
const SPARE = 6;

export const shown = (text: string): string => visible(text).replaceAll(' ', '·');

/** Whether the pictures are small enough to show, and take in this line and column. */
export function showsWhole(
  { width, height, filled }: Picture,
  line: number,
  column: number,
): boolean {
  const isSmall = width <= MOST_SIDE && height <= MOST_SIDE && filled.length <= 4;
  return isSmall && line <= height + SPARE && column <= width + SPARE;
}

/** The right picture, the answer, and a map with an x for each cell that is wrong, missing or extra. */
export function wholePictures(answer: Answer, picture: Picture, { panels }: Messages): Panel[] {
  const { width, height, filled, empty } = picture;
  const cellsOf = (line: string): string[] => {
    const cells: string[] = [];
    for (let rest = line; rest && cells.length <= Math.max(width + SPARE, 16); ) {
      const cell =
        [filled, empty].find((symbol) => symbol && rest.startsWith(symbol)) ??
        [...rest.slice(0, 2)][0];
      cells.push(cell);
      rest = rest.slice(cell.length);
    }
    return cells.length > Math.max(width + SPARE, 16) ? cells.with(-1, '…') : cells;
  };
  const expected = Array.from({ length: height }, (_, y) => cellsOf(picture.line(y)));
  const actual = Array.from({ length: Math.min(answer.count, height + SPARE) }, (_, y) =>
    cellsOf(answer.line(y)),
  );
  const isWrong = (x: number, y: number): boolean => actual[y]?.[x] !== expected[y]?.[x];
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
