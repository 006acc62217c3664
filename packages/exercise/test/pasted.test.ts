import { expect, test } from 'vitest';
import { standard, stars } from '../../../tests/support/oracle';
import { withoutPrompts } from '../src/answer/pasted';
import { likeliestOf } from '../src/causes/guess';
import { taskOf } from './runtime';

const pictures = taskOf(1, 2, 3, 4, 5).cases.map(({ picture }) => picture);
const NINE = stars(standard(9));

test.for([
  [
    '',
    '\nC:\\a\\a.exe (process 12) exited with code 0 (0x0).\nTo automatically close the console when debugging stops, enable Tools->Options.\nPress any key to close this window . . .',
    3,
  ],
  ['9\n', '', 1],
  ['$ python a.py\n9\n', '$ ', 3],
  ['', '', 0],
])('%j above a picture and %j below it are skipped', ([above, below, skipped]) => {
  expect(withoutPrompts(above + NINE + below, pictures[0])).toMatchObject({
    output: NINE,
    skipped,
  });
});

test("the program's own words are not skipped", () => {
  expect(withoutPrompts(`${NINE}done\n$ `, pictures[0]).output).toBe(`${NINE}done\n`);
});

test.for([
  ['a right picture', NINE, 9],
  [
    'stars only at the top left',
    `${stars(standard(3))}${'\n'.repeat(24)}`.replace(
      /^.*\n/gm,
      (line) => `${line.slice(0, -1).padEnd(27)}\n`,
    ),
    27,
  ],
  ['all on one line', NINE.replaceAll('\n', ''), 9],
  ['blank lines between', NINE.replaceAll('\n', '\n\n'), 9],
  ['no picture at all', '*\n**\n***\n****\n', undefined],
])('%s is taken for its size', ([, output, size]) => {
  expect(pictures[likeliestOf(output, pictures, taskOf(1).theories)]?.width).toBe(size);
});
