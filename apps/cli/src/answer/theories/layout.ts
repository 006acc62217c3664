// Theories in which the cells are right, but their layout is not.
import { Carpet } from '@carpet/core';
import { type Cause, fits, quoted, type Theory } from '../cause.js';
import { someLine } from '../lines.js';
import { createPicture } from '../picture.js';

/** The most cells on a side of a picture that is drawn to test a theory. */
const MOST_SIDE = 19683n;

const when = (holds: boolean, kind: string, text: string): Cause[] | undefined =>
  holds ? [{ kind, text }] : undefined;

export const cutShort: Theory = (answer, { height, line }) => {
  const last = answer.count - 1;
  if (!answer.complete || last >= height) return undefined;
  const partial = line(last).trimEnd().length > answer.line(last).length;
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
    const other = new Carpet(depth, picture.carpet.pattern);
    if (other.width > MOST_SIDE || other.height > MOST_SIDE) return undefined;
    // A few lines of a large picture are no proof of it.
    const likely = answer.complete ? Number(other.height) === answer.count : answer.count > 9;
    if (likely && depth !== picture.carpet.depth && fits(answer, createPicture(other, picture))) {
      const text = `This is the right picture for size ${other.width}, not ${picture.width}. Check how N is read: it is the width, not the depth.`;
      return [{ kind: 'size', text }];
    }
  }
};

export const collapsed: Theory = (answer, { height, line }) => {
  const after = (change: (text: string) => string): boolean =>
    answer.complete && fits(answer, { height, line: (y) => change(line(y)) });
  const squeeze = (text: string): string => text.replace(/ +/g, ' ');
  return (
    when(
      after(squeeze) || after((text) => squeeze(text).trim()),
      'collapsed',
      'Runs of spaces are collapsed into one, as by a web page or an unquoted echo. Save the output straight to a file.',
    ) ??
    when(
      after((text) => text.replaceAll(' ', '')),
      'dropped',
      'The spaces are missing. Print a space for each empty cell.',
    )
  );
};

export const turned: Theory = (answer, picture) => {
  const { depth, pattern, width, height } = picture.carpet;
  if (!answer.complete || width > MOST_SIDE || height > MOST_SIDE) return undefined;
  const ways = {
    'Rows and columns are exchanged. Check the order of x and y.': [...pattern[0]].map((_, x) =>
      pattern.map((row) => row[x]).join(''),
    ),
    'The picture is upside down. Row 0 is at the top.': pattern.toReversed(),
    'The picture is mirrored. Column 0 is on the left.': pattern.map((row) =>
      [...row].reverse().join(''),
    ),
  };
  const way = Object.entries(ways).find(([, other]) =>
    fits(answer, createPicture(new Carpet(depth, other), picture)),
  );
  return way && [{ kind: 'turned', text: way[0] }];
};

export const doubleSpaced: Theory = (answer, { height, line }) =>
  when(
    answer.count > 2 &&
      fits(answer, { height: 2 * height, line: (y) => (y % 2 ? '' : line(y / 2)) }),
    'double',
    'There is a blank line after every row. The row may end in a newline before print adds its own.',
  );

export const oneLine: Theory = (answer, { height, line }) => {
  if (answer.count !== 1 || !answer.complete) return undefined;
  const text = answer.line(0).replaceAll('\r', '');
  let offset = 0;
  for (let y = 0; y < height; offset += line(y++).length) {
    if (!text.startsWith(line(y), offset)) return undefined;
  }
  return when(
    offset === text.length,
    'unbroken',
    'All the rows are on one line. Print a newline, \\n, after each.',
  );
};
