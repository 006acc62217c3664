// Each program is headed by its task, its N, and whether it is right. `@x,y` marks the line that decides that cell.
import { expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { read } from '../../../tests/support/repository';
import { carpet, has, lay } from './command';

const TOOLS = { py: 'python3', js: 'node', c: 'cc', cpp: 'c++', java: 'javac' };
const PROGRAMS = read('tests/support/stories.txt')
  .split(/^=== /m)
  .slice(1)
  .map((part) => {
    const [head, ...lines] = part.split('\n');
    const [task, size, , name] = head.split(' ');
    return { task, size, name, lines };
  });

test.for(PROGRAMS)(
  'in $name, a story leads with the deciding line',
  { tags: 'sweep' },
  ({ task, size, name, lines }, { folder, skip }) => {
    skip(!has(TOOLS[name.split('.')[1]]));
    lay(folder, { [name]: lines.join('\n') });
    for (const [index, line] of lines.entries()) {
      for (const [cell] of line.matchAll(/(?<=@)\d+,\d+/g)) {
        const args = `trace --task ${task} --size ${size} --time-limit 60 --cell ${cell} ${name}`;
        const { stdout } = carpet(args, { cwd: folder });
        expect.soft(Number(/line (\d+)/.exec(stdout)?.[1]), stdout).toBe(index + 1);
      }
    }
  },
);

test.for([
  ['', /never set: line 3 only reserved/],
  ['memset(row, 0, 3 * sizeof(bool));', /line 4/],
  ['memset(row, 0, 1 * 3);', /line 4/],
  ['memset(row, 0, 1 * 1);', /never set/],
  ['std::fill(row, row + 3, false);', /line 4/],
  ['std::fill_n(row, 3, false);', /line 4/],
  ['std::fill_n(row + 2, 1, false);', /never set/],
])('fresh memory, and then %j', { tags: 'sweep' }, ([filling, said], { folder, skip }) => {
  skip(!has('c++'));
  const lines = [
    '#include <bits/stdc++.h>',
    'int main() {',
    'bool *row = (bool *) malloc(1 << 20);',
    filling,
    'row[0] = true;',
    'row[2] = true;',
    "for (int x = 0; x < 3; x++) putchar(row[x] ? '-' : ' ');",
    '}',
  ];
  lay(folder, { 'a.cpp': lines.join('\n') });
  expect(carpet('trace --task cantor --size 1 --cell 1,0 a.cpp', { cwd: folder }).stdout).toMatch(
    said,
  );
});
