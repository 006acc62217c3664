// The command's MP4, as a browser plays it.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT, sh } from '../../../../tests/support/repository';
import { test } from './page';

test.for([
  ['1e90ff', 'ffd700'],
  ['0000ff', 'ffff00'],
  ['ff0000', '14284b'],
])('a video plays to its end, with %s and %s to within 4', async (colors, { open, folder }) => {
  const flags = `--color ${colors[0]} --background ${colors[1]} --seconds-per-level 0.2`;
  sh(
    `node "${ROOT}apps/cli/bin/carpet.cjs" render 3 --scale 270 --animate build ${flags} -o a.mp4`,
    { cwd: folder },
  );
  const seen = await (await open()).evaluate(
    async (bytes) => {
      const src = `data:video/mp4;base64,${bytes}`;
      const video = Object.assign(document.createElement('video'), { src, muted: true });
      await Promise.all([video.play(), new Promise((end) => video.addEventListener('ended', end))]);
      const context = new OffscreenCanvas(810, 810).getContext('2d');
      context.drawImage(video, 0, 0);
      return [100, 405].flatMap((at) => [...context.getImageData(at, at, 1, 1).data.slice(0, 3)]);
    },
    fs.readFileSync(join(folder, 'a.mp4'), 'base64'),
  );
  const errors = [...Buffer.from(colors.join(''), 'hex')].map((value, i) =>
    Math.abs(value - seen[i]),
  );
  expect(Math.max(...errors)).toBeLessThanOrEqual(4);
});
