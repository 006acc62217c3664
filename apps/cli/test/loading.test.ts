import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { BIN } from './command';

/** A copy of the command that has run once, and the files of bytecode that it saved. */
function warmed(folder, args) {
  for (const part of ['bin', 'dist']) {
    const filter = (path) => !path.endsWith('.cache');
    fs.cpSync(join(dirname(BIN), '..', part), join(folder, part), { recursive: true, filter });
  }
  const run = () =>
    spawnSync(process.execPath, ['bin/carpet.cjs', ...args.split(' ')], {
      cwd: folder,
      encoding: 'utf8',
    });
  const first = run();
  const cache = join(
    folder,
    'dist',
    fs.readdirSync(join(folder, 'dist')).find((name) => name.endsWith('.cache')),
  );
  return { run, first, saved: fs.readdirSync(cache).map((name) => join(cache, name)) };
}

test('a job loads only the command and the format that it uses', ({ folder }) => {
  const parts = warmed(folder, 'render 3 -f blocks').saved.map(
    (path) => /render-([\w-]+)\.cjs$/.exec(path)[1],
  );
  expect(parts.filter((part) => !part.includes('runtime'))).toEqual([
    'as-blocks',
    'render',
    'run',
    'shared',
  ]);
});

test('stale bytecode is not run', ({ folder }) => {
  const { run } = warmed(folder, 'info 3');
  const file = join(folder, 'dist/info.cjs');
  // V8 notices only a change of length.
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('cell edge', 'cell side'));
  expect(run().stdout).toContain('cell sides');
});

test.for([
  ['scrambled', (bytes) => bytes.fill(0xee, bytes.length >> 1, (bytes.length >> 1) + 500)],
  ['cut short', (bytes) => bytes.subarray(0, -1000)],
  ['empty', () => ''],
])('bytecode that is %s is not run', ([, damage], { folder }) => {
  const { run, first, saved } = warmed(folder, 'info 3');
  for (const file of saved) fs.writeFileSync(file, damage(fs.readFileSync(file)));
  expect(run()).toMatchObject({ status: 0, stdout: first.stdout });
});
