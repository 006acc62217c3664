// Theories in which the cells are right, but their layout is not.
import { Carpet } from '@carpet/core';
import { isMixed } from '@carpet/core/internal';
import { type Answer, someLine } from '../../answer/lines.js';
import { createPicture, type Picture } from '../../answer/picture.js';
import { fits, quoted, type Theory, when } from '../cause.js';

/** The most cells on a side of a picture that is drawn to test a theory. */
const MOST_SIDE = 19683n;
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
  return when(
    isStart,
    'short',
    `The output is cut short, ${partial ? 'in' : 'after'} line ${answer.count} of ${height}. Check where the loop ends, and that buffered output is flushed.`,
  );
};

export const extraLines: Theory = (answer, picture) => {
  const { height } = picture;
  if (answer.count <= height || !fits({ ...answer, count: height }, picture)) return undefined;
  const next = answer.line(height);
  const what = next.trim() ? `with ${quoted(next)}` : 'with a blank line';
  return when(
    true,
    'extra',
    `The picture is right, but the output goes on after it, ${what}. Print nothing more.`,
  );
};

export const otherSize: Theory = (answer, picture) => {
  for (let depth = 0; ; depth++) {
    const { levels, pattern } = picture.carpet;
    if (isMixed(levels) && depth > levels.length) return undefined;
    const other = isMixed(levels) ? picture.carpet.atDepth(depth) : new Carpet(depth, pattern);
    if (other.width > MOST_SIDE || other.height > MOST_SIDE) return undefined;
    // A few lines of a large picture are no proof of it.
    const likely = answer.complete ? Number(other.height) === answer.count : answer.count > 9;
    if (likely && depth !== picture.carpet.depth && fits(answer, createPicture(other, picture))) {
      const text = `This is the right picture for size ${other.width}, not ${picture.width}. ${sizeHint(depth, picture)}`;
      return [{ kind: 'size', text }];
    }
  }
};

function sizeHint(depth: number, { width, carpet }: Picture): string {
  if (depth === width) return 'That has N levels, so N was taken for the depth.';
  if (Math.abs(depth - carpet.depth) > 1) return 'Check how N is read and used.';
  return `It has one level too ${depth < carpet.depth ? 'few' : 'many'}. Check where the loop or the recursion stops.`;
}

export const collapsed: Theory = (answer, { height, line }) => {
  const after = (change: (text: string) => string): boolean =>
    answer.complete && fits(answer, { height, line: (y) => change(line(y)) });
  const squeeze = (text: string): string => text.replace(/ +/g, ' ');
  return (
    when(
      after(squeeze) || after((text) => squeeze(text).trim()),
      'collapsed',
      'Each run of spaces has become one. Either the program prints one space for a whole gap, or a web page or an unquoted echo has collapsed them.',
    ) ??
    when(
      after((text) => text.replaceAll(' ', '')),
      'dropped',
      'The spaces are missing. Print a space for each empty cell.',
    )
  );
};

export const stopsAtNul: Theory = (answer, { height, line, empty }) =>
  when(
    answer.complete &&
      !answer.loose &&
      fits(answer, { height, line: (y) => line(y).split(empty)[0] }),
    'stops',
    'Each row stops at its first empty cell. An array starts as zeros, and a NUL ends a string: fill it with spaces first.',
  );

export const doubleSpaced: Theory = (answer, { height, line }) =>
  when(
    answer.count > 2 &&
      fits(answer, { height: 2 * height, line: (y) => (y % 2 ? '' : line(y / 2)) }),
    'double',
    'There is a blank line after every row. The row may end in a newline before print adds its own.',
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
  return when(
    between !== undefined,
    'unbroken',
    `All the rows are on one line${between ? `, with ${quoted(between)} between them` : ''}. Print a newline, \\n, after each.`,
  );
};

export const asList: Theory = (answer, picture) => {
  if (!answer.complete || !/^\s*[[({]/.test(answer.line(0))) return undefined;
  const text = Array.from({ length: answer.count }, (_, y) => answer.line(y)).join('');
  const strings = Array.from(text.matchAll(/'([^']*)'|"([^"]*)"/g), ([, a, b]) => a ?? b);
  // Some languages print no quotes, and a comma and a space after each item.
  const bare = text.replace(/[[\](){}]|, /g, '');
  return when(
    [strings.join(''), bare].some((cells) => cells === allCells(picture, cells.length + 1)),
    'list',
    'The cells are right, but a list is printed as a list. Join each row into a string, and print one a line.',
  );
};

export const cellPerLine: Theory = (answer, picture) => {
  const { filled, empty } = picture;
  if (answer.count <= picture.height) return undefined;
  if (someLine(answer, (line) => line !== filled && line !== empty && line !== ''))
    return undefined;
  const cells = Array.from({ length: answer.count }, (_, y) => answer.line(y)).join('');
  return when(
    cells !== '' && isRunOn(cells, answer, allCells(picture, cells.length + 1)),
    'column',
    'Every cell is on a line of its own. Print the cells of a row with no line end, and then one newline.',
  );
};

export const unterminated: Theory = (answer, picture) => {
  const longest = answer.line(0).length;
  if (longest < 2 * picture.line(0).length || answer.count > picture.height) return undefined;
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
  return when(
    answer.count > 1 && !someLine(answer, differs),
    'unterminated',
    'Each row runs on into those below it, since it has no room for a NUL terminator. Make the rows of the array one longer than N.',
  );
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
