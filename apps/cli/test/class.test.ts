import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { carpet, expectRefusal, FOR_A_CLASS, lay, start, until } from './command';

const RIGHT = 'console.log("***\\n* *\\n***")';

test('a folder gets a row for each source, in order, and a bad file costs only its own', {
  tags: 'sweep',
}, ({ folder }) => {
  lay(folder, {
    '이둘/a.js': 'console.log(1)',
    '김하나/a.js': RIGHT,
    '김하나/메모.txt': '',
    '=1+1,"x".js': '0;\nnope()',
    'b/broken.js': ')(',
    'b/hangs.js': 'for (;;);',
    '.git/a.js': '',
    'node_modules/a.js': '',
    '__MACOSX/._a.js': '',
  });
  fs.symlinkSync('nowhere', join(folder, 'b/dangling.js'));
  fs.symlinkSync('..', join(folder, 'b/loop'));
  spawnSync('mkfifo', [join(folder, 'b/pipe.js')]);
  const { status, stdout } = carpet(`judge ${FOR_A_CLASS} --sizes 3 . --csv marks.csv`, {
    cwd: folder,
  });
  expect([status, stdout]).toEqual([
    1,
    expect.stringContaining('1 of 7 files are accepted.\n3 other files are'),
  ]);
  const csv = fs.readFileSync(join(folder, 'marks.csv'), 'utf8');
  expect(csv.replace(/,\d+\.\d\d,\d*,/g, ',S,M,').split('\r\n')).toEqual([
    '\ufefffile,verdict,size,seconds,megabytes,cause,line',
    expect.stringMatching(
      /^"\.\/=1\+1,""x""\.js","runtime error",3,S,M,"At line 2, the name nope.*",2$/,
    ),
    expect.stringMatching(/^"b\/broken.js","compile error",,,,".*",1$/),
    expect.stringMatching(/^"b\/dangling.js","not judged",,,,"cannot/),
    '"b/hangs.js","time limit",3,S,M,"",',
    expect.stringMatching(/^"b\/pipe.js","not judged"/),
    '"김하나/a.js","accepted",,S,M,"",',
    expect.stringMatching(/^"이둘\/a.js","wrong answer",3,S,M,/),
    '',
  ]);
});

test('a program that ran out of time beside another is run again, alone', { tags: 'sweep' }, ({
  folder,
}) => {
  const once = `const fs = require('fs'); if (!fs.existsSync('${folder}/ran')) for (fs.writeFileSync('${folder}/ran', ''); ; );\n${RIGHT}`;
  lay(folder, { 'class/a.js': once, 'class/b.js': RIGHT });
  const isShared = process.getBuiltinModule('node:os').availableParallelism() > 1;
  expect(
    carpet('judge --sizes 3 --memory-limit 200 --unconfined class', { cwd: folder }).status,
  ).toBe(isShared ? 0 : 1);
});

test('an interrupted run leaves an older CSV as it was', async ({ folder }) => {
  lay(folder, {
    'class/a.js': `require('fs').writeFileSync('${folder}/started', ''); for (;;);`,
    'marks.csv': 'old',
  });
  const { child, ended } = start('judge --time-limit 999 --unconfined class --csv marks.csv', {
    cwd: folder,
  });
  await until(() => fs.existsSync(join(folder, 'started')));
  child.kill('SIGINT');
  expect(await ended).toEqual([null, 'SIGINT']);
  expect([
    fs.readFileSync(join(folder, 'marks.csv'), 'utf8'),
    fs.readdirSync(folder).sort(),
  ]).toEqual(['old', ['class', 'marks.csv', 'started']]);
});

test.for([
  ['zips', /no source file to judge, only 1 other file. Unpack/],
  ['--csv a.js b.js', /marks.csv, before the solutions/],
  ['a.js --csv no/marks.csv', /folder does not exist/],
])('judge %s is refused', ([args, message], { folder }) => {
  lay(folder, { 'zips/a.zip': '', 'a.js': RIGHT, 'b.js': RIGHT });
  expectRefusal(carpet(`judge ${FOR_A_CLASS} ${args}`, { cwd: folder }), message);
});

test('no name becomes a formula or an order to a terminal in the CSV', ({ folder }) => {
  lay(folder, { 'x;=1+1;y\x1b[2J.js': RIGHT });
  const [name] = fs.readdirSync(folder);
  const { stdout } = carpet(['judge', '--sizes', '3', '--csv', '-', name], { cwd: folder });
  expect(stdout).toContain(`"x;'=1+1;y␛[2J.js","accepted"`);
});
