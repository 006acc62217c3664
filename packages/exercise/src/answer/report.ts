import { padded } from '../words/columns.js';
import type { Messages } from '../words/en.js';
import { type Passage, type Phrase, toned } from '../words/passage.js';
import type { Difference } from './compare.js';
import type { Picture } from './picture.js';
import { shown, showsWhole, wholePictures } from './whole.js';

/** Characters shown on each side of the difference. */
const REACH = 28;

/** A difference in lines of text: where it is, what it looks like, and its extent. */
export function report(difference: Difference, picture: Picture, say: Messages): Passage[] {
  const { line, column, cells, extra, answer } = difference;
  return [
    ...(difference.isFramed ? [say.framed] : []),
    say.firstDifference(line, column),
    '',
    ...(showsWhole(picture, line, column)
      ? [{ panels: wholePictures(answer, picture, say) }]
      : [{ figure: oneRow(difference, say) }, '']),
    ...(cells ? [say.cellsDiffer(cells, picture.cells, !answer.complete)] : []),
    ...(extra ? [say.extraCharacters(extra, !answer.complete)] : []),
  ];
}

function oneRow({ column, expected, actual }: Difference, say: Messages): Phrase[] {
  const [right, given] = [expected, actual].map((text) => excerpt(text, column - 1, say));
  return [
    [`  ${padded(say.panels.expected, 10)}${right.before}`, toned('right', right.at), right.after],
    [`  ${padded(say.panels.actual, 10)}${given.before}`, toned('wrong', given.at), given.after],
    `            ${' '.repeat([...given.before].length)}^`,
  ];
}

function excerpt(
  text: string | undefined,
  index: number,
  say: Messages,
): Record<'before' | 'at' | 'after', string> {
  if (text === undefined) return { before: '', at: say.endOfOutput, after: '' };
  // A character is at most two units, and the line may be huge.
  const characters = [...text.slice(0, 2 * (index + REACH + 2))];
  const show = (from: number, to: number): string => shown(characters.slice(from, to).join(''));
  const [from, to] = [Math.max(0, index - REACH), index + REACH + 1];
  return {
    before: (from > 0 ? '…' : '') + show(from, index),
    at: show(index, index + 1) || say.endOfLine,
    after: show(index + 1, to) + (to < characters.length ? '…' : ''),
  };
}
