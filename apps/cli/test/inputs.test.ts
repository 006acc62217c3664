import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { carpet, expectRefusal, shell } from './command';

const FILES = { 'p.txt': '##\n#.\n', 'run.sh': '#!/bin/sh\necho "*"\n', 'a.js': 'console.log(1)' };

test.for([
  'carpet render 8 --pattern-file p.txt -o p.txt',
  'carpet render 8 --pattern-file - -o ./p.txt < p.txt',
  'ln p.txt hard.svg; carpet render 8 --pattern-file p.txt -o new.svg -o hard.svg',
  'ln -s p.txt s.stl; carpet solid 2 --pattern-file p.txt -o s.stl',
  'carpet judge ./run.sh --csv run.sh',
  'carpet judge --csv run.sh -- sh run.sh',
  'carpet judge --pattern-file p.txt a.js --csv p.txt',
  'ln -s a.js t.html; carpet trace a.js -o t.html',
])('an output that is an input is refused: %s', (script, { folder }) => {
  for (const [name, text] of Object.entries(FILES))
    fs.writeFileSync(join(folder, name), text, { mode: 0o755 });
  expectRefusal(shell(script, { cwd: folder }), /is the same file as the input/);
  for (const [name, text] of Object.entries(FILES))
    expect(fs.readFileSync(join(folder, name), 'utf8')).toBe(text);
});

test('--csv takes no flag for its name, and - for stdout', ({ folder }) => {
  fs.writeFileSync(join(folder, 'a.js'), 'console.log("*")');
  const judge = (flags) => carpet(`judge --sizes 1 a.js ${flags}`, { cwd: folder });
  expectRefusal(judge('--csv --json'), /--csv is "--json". Expected a file name/);
  expectRefusal(judge('--csv - --json'), /--json has stdout/);
  expect(judge('--csv -').stdout).toMatch(/^\ufefffile,.*\r\n"a.js","accepted",.*\r\n$/);
  expect(fs.readdirSync(folder)).toEqual(['a.js']);
});
