import { type Styler, terminalColumns, visible } from '../io/terminal.js';
import type { Cause } from './cause.js';
import type { Difference } from './compare.js';
import { sideBySide } from './panels.js';
import type { Picture } from './picture.js';
import { shown, showsWhole, wholePictures } from './whole.js';

/** Characters shown on each side of the difference. */
const REACH = 28;
const MOST_SLIPS = 5;

/** A difference in lines of text: where it is, what it looks like, and its extent. */
export function report(difference: Difference, picture: Picture, style: Styler): string[] {
  const { line, column, answer } = difference;
  return [
    `The first difference is at line ${line}, column ${column}.`,
    '',
    ...(showsWhole(picture, line, column)
      ? sideBySide(wholePictures(answer, picture, style), terminalColumns())
      : oneRow(difference, style)),
    ...extent(difference, picture),
  ];
}

export function reportCauses(causes: Cause[], style: Styler): string[] {
  return causes.flatMap(({ kind, text, patterns, slips = [] }) => {
    if (kind === 'more') return [text];
    const why =
      slips.length > 1
        ? [
            'Exactly this is printed when any one of these holds:',
            ...slips.slice(0, MOST_SLIPS).map((slip) => `  - ${slip}`),
          ]
        : slips.map((slip) => `Exactly this is printed when ${slip}.`);
    const panels = Object.entries(patterns ?? {}).map(([title, rows]) => ({
      title,
      lines: [...rows],
    }));
    const figure = panels.length > 0 ? ['', ...sideBySide(panels, terminalColumns())] : [];
    const [first, ...rest] = text ? [visible(text), ...figure, ...why] : why;
    return [
      `${style('bold', 'Likely cause:')} ${first}`,
      ...(rest.at(-1) === '' ? rest.slice(0, -1) : rest),
    ];
  });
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

function oneRow({ column, expected, actual }: Difference, style: Styler): string[] {
  const [right, given] = [expected, actual].map((text) => excerpt(text, column - 1));
  return [
    `  expected  ${right.before}${style('green', right.at)}${right.after}`,
    `  actual    ${given.before}${style('red', given.at)}${given.after}`,
    `            ${' '.repeat([...given.before].length)}^`,
    '',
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
