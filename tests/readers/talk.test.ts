import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { test } from '../support/folder';
import { ROOT, read } from '../support/repository';
import { cellsIn, pixelsIn, python, run } from './programs';

const PROBE =
  'ffprobe -v error -of csv=p=0 -show_entries stream=codec_name,width,height,pix_fmt,duration a.mp4';

test('the example in the manual works', ({ folder }) => {
  run(folder, /^carpet .*\.mp4$/m.exec(read('docs/pictures.md'))[0]);
  expect(run(folder, PROBE.replace('a.mp4', 'dive.mp4'))).toContain('h264,640,360');
});

test('a zoom is H.264, and an odd side gains a pixel', ({ folder }) => {
  expect(run(folder, `carpet render --animate zoom --canvas 161x90 -o a.mp4; ${PROBE}`)).toBe(
    'h264,162,90,yuv420p,2.000000\n',
  );
});

test.for(['1e90ff', 'ff0000', '14284b'])(
  'a build keeps its pace, and %s to within 4',
  (color, { folder }) => {
    const script = `carpet render 9 --scale 21 --animate build --color ${color} --background ffe3a0 -o a.mp4
    ffmpeg -v error -ss 1.5 -i a.mp4 -frames:v 1 a.png; ${PROBE}`;
    expect(run(folder, script)).toContain(',3.000000');
    const { data, width } = pixelsIn(folder, 'a.png');
    for (const [at, hex] of [
      [30, color],
      [94, 'ffe3a0'],
    ]) {
      for (const [i, value] of Buffer.from(hex, 'hex').entries())
        expect(Math.abs(data[4 * (at * width + at) + i] - value)).toBeLessThanOrEqual(4);
    }
  },
);

test.for([
  ['no-such-program', /needs ffmpeg.*\n.*apt install ffmpeg/],
  ['false', /ffmpeg failed: it ended with status 1/],
])('with %s for ffmpeg, the old file is left', ([program, message], { folder }) => {
  const script = `echo old > a.mp4; TMPDIR=. NODE_DISABLE_COMPILE_CACHE=1 FFMPEG=${program} carpet render --animate zoom -o a.mp4 2>&1 || test $? = 2`;
  expect(run(folder, script)).toMatch(message);
  expect(run(folder, 'ls -A; cat a.mp4')).toBe('a.mp4\nold\n');
});

test('an interrupted video leaves nothing behind', async ({ folder }) => {
  fs.writeFileSync(join(folder, 'a.mp4'), 'old');
  const args = 'render --animate zoom --seconds-per-level 60 -o a.mp4'.split(' ');
  const env = { ...process.env, TMPDIR: folder, NODE_DISABLE_COMPILE_CACHE: '1' };
  const child = spawn(process.execPath, [`${ROOT}apps/cli/bin/carpet.cjs`, ...args], {
    cwd: folder,
    env,
  });
  await vi.waitFor(
    () => expect(fs.readdirSync(folder, { recursive: true }).join()).toContain('video.mp4'),
    20_000,
  );
  child.kill('SIGINT');
  await once(child, 'close');
  expect(run(folder, 'ls -A; cat a.mp4')).toBe('a.mp4\nold');
});

test('the textbook figure is the same as PNG, SVG and PDF', ({ folder }) => {
  run(
    folder,
    `carpet render --depths 0-3 --palette gold,white --scale 4 -o a.png -o a.svg -o a.pdf
    rsvg-convert a.svg -o svg.png; pdftoppm -r 96 -aaVector no -png -singlefile a.pdf pdf`,
  );
  const middles = (name) =>
    cellsIn(folder, name)
      .filter((_, y) => y % 4 === 2)
      .map((row) => [...row].filter((_, x) => x % 4 === 2).join(''));
  expect(middles('a.png')[0]).toHaveLength(117);
  for (const name of ['svg.png', 'pdf.png']) expect(middles(name)).toEqual(middles('a.png'));
});

test('pandas reads an ensemble, whose pores scipy counts alike', ({ folder }) => {
  const flags = '27 --keep 0.9';
  run(
    folder,
    `carpet info ${flags} --seeds 1-5 --invert > a.csv; carpet render ${flags} --seed 4 -o a.npy`,
  );
  const check = `import numpy as np, pandas as pd, scipy.ndimage as nd
t, a = pd.read_csv('a.csv', index_col='seed'), np.load('a.npy')
print(len(t), t.across.dtype, t.pieces[4] == nd.label(~a)[1], np.isclose(t.density[4], a.mean()))`;
  expect(python(folder, check)).toBe('5 bool True True\n');
  const [rows, one] = ['--seeds 4,5', '--seed 4'].map((seeds) =>
    JSON.parse(run(folder, `carpet info ${flags} ${seeds} --invert --json`)),
  );
  expect(rows[0]).toEqual({ seed: 4, density: one.density, ...one.survey });
});
