// Theories in which the cells are right, but their layout is not.
import { type Answer, someLine } from '../../answer/lines.js';
import type { Picture } from '../../answer/picture.js';
import { cause, fits, quoted, type Theory, when } from '../cause.js';

/** The most cells of a picture that is drawn to test a theory. */
const MOST_CELLS = 2 ** 26;

export const cutShort: Theory = (answer, { height, line }) => {
  const last = answer.count - 1;
  if (!answer.complete || last >= height) return undefined;
  const partial = line(last).trimEnd().length > answer.line(last).length;
  // Less than a line is no proof of anything.
  if (last === 0 && partial) return undefined;
  const isStart = !someLine(answer, (text, y) =>
    y === last && partial ? !line(y).startsWith(text) : text.trimEnd() !== line(y).trimEnd(),
  );
  return when(isStart, cause('short', answer.count, height));
};

export const extraLines: Theory = (answer, picture) => {
  const { height } = picture;
  if (answer.count <= height || !fits({ ...answer, count: height }, picture)) return undefined;
  const next = answer.line(height);
  return [cause('extra', next.trim() && quoted(next))];
};

/** One loop starts or ends a cell out. What then lies beyond the picture may be anything. */
export const offByOne: Theory = (answer, { width, height, line, filled, empty }) => {
  const columns = answer.line(0).length;
  const rows = answer.count;
  const isNear = Math.abs(columns - width) <= 1 && Math.abs(rows - height) <= 1;
  // In a smaller picture, too much would be left to chance.
  if (
    !answer.complete ||
    answer.loose ||
    !isNear ||
    Math.min(width, height) < 9 ||
    (filled + empty).length !== 2
  )
    return undefined;
  const isResized = columns !== width || rows !== height;
  const isMovedBy = (across: number, down: number): boolean =>
    !someLine(answer, (text, y) => {
      if (y + down < 0 || y + down >= height) return false;
      const from = Math.max(0, -across);
      const to = Math.min(columns, width - across);
      return (
        text.length !== columns ||
        text.slice(from, to) !== line(y + down).slice(from + across, to + across)
      );
    });
  if (isMovedBy(0, 0))
    return when(
      isResized && !someLine(answer, (text) => text[width] === ' '),
      cause('edge', columns, rows),
    );
  const isMoved = [-1, 0, 1].some((across) => [-1, 0, 1].some((down) => isMovedBy(across, down)));
  return when(isMoved, isResized ? cause('edge', columns, rows) : cause('shifted'));
};

export const collapsed: Theory = (answer, { height, line }) => {
  const after = (change: (text: string) => string): boolean =>
    answer.complete && fits(answer, { height, line: (y) => change(line(y)) });
  const squeeze = (text: string): string => text.replace(/ +/g, ' ');
  return (
    when(after(squeeze) || after((text) => squeeze(text).trim()), cause('collapsed')) ??
    when(
      after((text) => text.replaceAll(' ', '')),
      cause('dropped'),
    )
  );
};

export const stopsAtNul: Theory = (answer, { height, line, empty }) =>
  when(
    answer.complete &&
      !answer.loose &&
      fits(answer, { height, line: (y) => line(y).split(empty)[0] }),
    cause('stops'),
  );

export const doubleSpaced: Theory = (answer, { height, line }) =>
  when(
    answer.count > 2 &&
      fits(answer, { height: 2 * height, line: (y) => (y % 2 ? '' : line(y / 2)) }),
    cause('double'),
  );

export const oneLine: Theory = (answer, { width, height, line }) => {
  if (answer.count !== 1 || !answer.complete || width * height > MOST_CELLS) return undefined;
  const text = answer.line(0).replaceAll('\r', '');
  const between = [0, 1, 2, 3]
    .map((length) => text.slice(line(0).length, line(0).length + length))
    .find((gap) => {
      const joined = Array.from({ length: height }, (_, y) => line(y)).join(gap);
      return text === joined || text === joined + gap;
    });
  return when(between !== undefined, cause('unbroken', between ? quoted(between) : ''));
};

export const asList: Theory = (answer, picture) => {
  if (!answer.complete || !/^\s*[[({]/.test(answer.line(0))) return undefined;
  const text = Array.from({ length: answer.count }, (_, y) => answer.line(y)).join('');
  const strings = Array.from(text.matchAll(/'([^']*)'|"([^"]*)"/g), ([, a, b]) => a ?? b);
  // Some languages print no quotes, and a comma and a space after each item.
  const bare = text.replace(/[[\](){}]|, /g, '');
  return when(
    [strings.join(''), bare].some((cells) => cells === allCells(picture, cells.length + 1)),
    cause('list'),
  );
};

export const cellPerLine: Theory = (answer, picture) => {
  const { filled, empty } = picture;
  if (answer.count <= picture.height) return undefined;
  const cellAt = (y: number): string => answer.line(y) || (picture.isPadded ? '' : empty);
  if (someLine(answer, (line) => line !== filled && line !== empty && line !== ''))
    return undefined;
  const cells = Array.from({ length: answer.count }, (_, y) => cellAt(y)).join('');
  return when(
    cells !== '' && isRunOn(cells, answer, allCells(picture, cells.length + 1)),
    cause('column'),
  );
};

export const unterminated: Theory = (answer, picture) => {
  const longest = answer.line(0).length;
  if (!picture.isPadded || longest < 2 * picture.line(0).length || answer.count > picture.height)
    return undefined;
  const cells = allCells(picture, longest + 1);
  let offset = 0;
  const differs = (line: string, y: number): boolean => {
    const rest = cells.slice(offset);
    offset += picture.line(y).length;
    // What lies after the array in memory may be printed too.
    return y === answer.count - 1
      ? !isRunOn(line.slice(0, rest.length), answer, rest)
      : !line.startsWith(rest);
  };
  return when(answer.count > 1 && !someLine(answer, differs), cause('unterminated'));
};

/** The picture with no line ends, as far as is needed for `length` characters. */
function allCells({ height, line }: Picture, length: number): string {
  let cells = '';
  for (let y = 0; y < height && cells.length < length; y++) cells += line(y);
  return cells;
}

function isRunOn(text: string, { complete }: Answer, cells: string): boolean {
  return complete ? text === cells : cells.startsWith(text);
}
