import { type Paint, visible } from '../io/terminal.js';
import type { Difference } from './compare.js';
import { diagnose } from './diagnose.js';
import type { Picture } from './picture.js';

/** Characters shown on each side of the difference. */
const REACH = 28;

/** A difference in lines of text: where it is, what it looks like, its extent and its cause. */
export function report(difference: Difference, picture: Picture, paint: Paint): string[] {
  const { line, column, expected, actual, cells, extra, answer } = difference;
  const [right, given] = [expected, actual].map((text) => excerpt(text, column - 1));
  const least = answer.complete ? '' : 'at least ';
  const surplus = extra
    ? `, and ${least}${extra} ${extra === 1 ? 'character is' : 'characters are'} extra`
    : '';
  const total = picture.width * picture.height;
  const counts = `${answer.complete ? '' : 'At least '}${cells} of ${total} cells ${cells === 1 ? 'differs' : 'differ'}${surplus}.`;
  const causes = diagnose(answer, picture);
  return [
    `The first difference is at line ${line}, column ${column}.`,
    '',
    `  expected  ${right.before}${paint('green', right.at)}${right.after}`,
    `  actual    ${given.before}${paint('red', given.at)}${given.after}`,
    `            ${' '.repeat([...given.before].length)}^`,
    '',
    counts,
    ...causes.map(({ kind, text }) =>
      kind === 'more' ? text : `${paint('bold', 'Likely cause:')} ${visible(text)}`,
    ),
  ];
}

function excerpt(
  text: string | undefined,
  index: number,
): Record<'before' | 'at' | 'after', string> {
  if (text === undefined) return { before: '', at: '(end of output)', after: '' };
  // A character is at most two units, and the line may be huge.
  const characters = [...text.slice(0, 2 * (index + REACH + 2))];
  const show = (from: number, to: number): string =>
    visible(characters.slice(from, to).join('')).replaceAll(' ', '·');
  const [from, to] = [Math.max(0, index - REACH), index + REACH + 1];
  return {
    before: (from > 0 ? '…' : '') + show(from, index),
    at: show(index, index + 1) || '(end of line)',
    after: show(index + 1, to) + (to < characters.length ? '…' : ''),
  };
}
