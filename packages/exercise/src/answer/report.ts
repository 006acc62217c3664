import { type Passage, type Phrase, toned } from '../words/passage.js';
import type { Difference } from './compare.js';
import type { Picture } from './picture.js';
import { shown, showsWhole, wholePictures } from './whole.js';

/** Characters shown on each side of the difference. */
const REACH = 28;

/** A difference in lines of text: where it is, what it looks like, and its extent. */
export function report(difference: Difference, picture: Picture): Passage[] {
  const { line, column, answer } = difference;
  return [
    `The first difference is at line ${line}, column ${column}.`,
    '',
    ...(showsWhole(picture, line, column)
      ? [{ panels: wholePictures(answer, picture) }]
      : [{ figure: oneRow(difference) }, '']),
    ...extent(difference, picture),
  ];
}

function extent({ cells, extra, answer }: Difference, { width, height }: Picture): string[] {
  const least = answer.complete ? '' : 'at least ';
  const counts = [
    ...(cells
      ? [`${least}${cells} of ${width * height} cells ${cells === 1 ? 'differs' : 'differ'}`]
      : []),
    ...(extra ? [`${least}${extra} ${extra === 1 ? 'character is' : 'characters are'} extra`] : []),
  ].join(', and ');
  return counts ? [`${counts[0].toUpperCase()}${counts.slice(1)}.`] : [];
}

function oneRow({ column, expected, actual }: Difference): Phrase[] {
  const [right, given] = [expected, actual].map((text) => excerpt(text, column - 1));
  return [
    [`  expected  ${right.before}`, toned('right', right.at), right.after],
    [`  actual    ${given.before}`, toned('wrong', given.at), given.after],
    `            ${' '.repeat([...given.before].length)}^`,
  ];
}

function excerpt(
  text: string | undefined,
  index: number,
): Record<'before' | 'at' | 'after', string> {
  if (text === undefined) return { before: '', at: '(end of output)', after: '' };
  // A character is at most two units, and the line may be huge.
  const characters = [...text.slice(0, 2 * (index + REACH + 2))];
  const show = (from: number, to: number): string => shown(characters.slice(from, to).join(''));
  const [from, to] = [Math.max(0, index - REACH), index + REACH + 1];
  return {
    before: (from > 0 ? '…' : '') + show(from, index),
    at: show(index, index + 1) || '(end of line)',
    after: show(index + 1, to) + (to < characters.length ? '…' : ''),
  };
}
