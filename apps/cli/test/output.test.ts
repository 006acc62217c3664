// Where the bytes go: pipes, terminals, full disks and interruptions.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { describe, expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { standard, stars } from '../../../tests/support/oracle';
import { BIN, carpet, expectRefusal, hasScript, onTerminal, shell, start, until } from './command';

/** Takes many seconds, since no row repeats. */
const LONG_JOB = 'render 262144 -p triangle --png out.png';

test('output arrives whole through a slow pipe', () => {
  expect(shell('carpet render 729 | (sleep 0.5; cat)').stdout).toBe(stars(standard(729)));
});

test('output arrives whole through a pipe that another program made non-blocking', () => {
  const meddle = `"${process.execPath}" -e 'process.stdout; process.kill(process.pid, 9)'`;
  const { stdout } = shell(`(${meddle}; carpet render 729) 2>/dev/null | (sleep 1; cat)`);
  expect(stdout).toBe(stars(standard(729)));
});

test.for(['render 19683', 'render 59049 -f pbm', 'explain 81'])(
  '%s | head ends quietly',
  (args) => {
    expect(shell(`carpet ${args} | head -c 1`)).toMatchObject({ status: 0, stderr: '' });
  },
);

test
  .runIf(fs.existsSync('/dev/full'))
  .for([
    'render 27 > /dev/full',
    'render 27 --png /dev/full',
    'info 27 > /dev/full',
    '--help > /dev/full',
  ])('%s is an error', (args) => {
  expectRefusal(shell(`carpet ${args}`), /disk is full/);
});

test('a write that fails half way leaves the old file', ({ folder }) => {
  fs.writeFileSync(join(folder, 'out.txt'), 'old');
  const run = shell('ulimit -f 100; carpet render 2187 -o out.txt', { cwd: folder });
  expectRefusal(run, /cannot write "out.txt"/);
  expect(fs.readdirSync(folder)).toEqual(['out.txt']);
  expect(fs.readFileSync(join(folder, 'out.txt'), 'utf8')).toBe('old');
});

test('/dev/stdout adds to a file that the shell opened', ({ folder }) => {
  const script = 'echo top > log; carpet render 3 -o /dev/stdout >> log; cat log';
  expect(shell(script, { cwd: folder }).stdout).toBe('top\n***\n* *\n***\n');
});

test('a FIFO is written, not replaced', ({ folder }) => {
  const script = 'mkfifo f.txt; cat f.txt & carpet render 3 -o f.txt; wait; test -p f.txt';
  expect(shell(script, { cwd: folder })).toMatchObject({ status: 0, stdout: '***\n* *\n***\n' });
});

test('an image can be made when every stream is a pipe', () => {
  const { bytes } = shell('echo | carpet render 27 -f png 2>&1 | cat');
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
});

test.for([
  ['SIGINT', LONG_JOB],
  ['SIGTERM', LONG_JOB],
  ['SIGHUP', LONG_JOB],
  ['SIGQUIT', LONG_JOB],
  ['SIGINT', 'render --animate zoom -f gif -o out.png'],
  ['SIGINT', 'render 6561 --scale 2 -f webp -o out.png'],
])('%s during %s leaves the old file, and no other', async ([signal, args], { folder }) => {
  fs.writeFileSync(join(folder, 'out.png'), 'old');
  const { child, ended } = start(args, { cwd: folder });
  await until(() => fs.readdirSync(folder).length > 1);
  child.kill(signal);
  expect(await ended).toEqual([null, signal]);
  // Some systems dump core for SIGQUIT.
  expect(fs.readdirSync(folder).filter((name) => !name.startsWith('core'))).toEqual(['out.png']);
  expect(fs.readFileSync(join(folder, 'out.png'), 'utf8')).toBe('old');
});

test('while a job is being checked, a signal is not caught, so it acts at once', async ({
  folder,
}) => {
  const { child, ended } = start('render 3 --margin 4000 --sponge -o a.stl', { cwd: folder });
  await setTimeout(700);
  const status = `/proc/${child.pid}/status`;
  // Node itself always catches SIGINT. SIGHUP, which is bit 0, is caught only when we ask.
  const caught =
    fs.existsSync(status) && /SigCgt:.*[13579bdf]$/m.test(fs.readFileSync(status, 'utf8'));
  expect(caught && fs.readdirSync(folder).length === 0).toBe(false);
  child.kill('SIGINT');
  expect(await ended).toEqual([null, 'SIGINT']);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('without sharp, text, SVG and PNG work, and WebP says how to mend it', ({ folder }) => {
  for (const part of ['bin', 'dist']) {
    fs.cpSync(join(dirname(BIN), '..', part), join(folder, part), { recursive: true });
  }
  const alone = (args) =>
    shell(`NODE_PATH= "${process.execPath}" bin/carpet.cjs ${args}`, { cwd: folder });
  expect(alone('render 9').stdout).toBe(stars(standard(9)));
  expect(alone('render 9 -f svg').stdout).toBe(carpet('render 9 -f svg').stdout);
  const pixels = ({ bytes }) => PNG.sync.read(bytes).data;
  expect(pixels(alone('render 81 -f png'))).toEqual(pixels(carpet('render 81 -f png')));
  expectRefusal(alone('render 9 --svg a.svg -o a.webp'), /npm install --include=optional sharp/);
  expect(fs.readdirSync(folder)).toEqual(['bin', 'dist']);
});

describe.runIf(hasScript)('on a terminal', () => {
  // The job lasts as long as its reader sleeps, on any machine.
  const slow = 'carpet render 2187 | (sleep 2; cat > /dev/null)';

  test('a long job shows a bar, and clears it', { tags: 'sweep' }, () => {
    const { stdout } = onTerminal(slow);
    expect(stdout).toMatch(/█+░+ \d+%, about \d+ s left/);
    expect(stdout.endsWith('\r\x1b[K')).toBe(true);
  });

  test('there is no bar when stderr is redirected', { tags: 'sweep' }, () => {
    expect(shell(slow).stderr).toBe('');
  });

  test('binary output is refused', () => {
    const { status, stdout } = onTerminal('carpet render 9 -f png');
    expect(status).toBe(2);
    expect(stdout).toContain('png is binary');
  });

  test('verdicts are in colour, unless NO_COLOR is set', () => {
    const line = 'carpet render 9 | carpet check 9';
    expect(onTerminal(line).stdout).toContain('\x1b[32mRight.');
    expect(onTerminal(line, { env: { NO_COLOR: '1' } }).stdout).toMatch(/^Right\./);
    expect(shell(line).stdout).toMatch(/^Right\./);
  });
});
