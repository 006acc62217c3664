import fs from 'node:fs';
import { expect } from 'vitest';
import { test } from '../support/folder';
import { STANDARD } from '../support/oracle';
import { colorsOf, distance, resampled } from '../support/picture';
import { pixelsIn, python, run } from './programs';

/** Pillow's frames of an animation, and its delays and loop count. */
function decode(folder, name) {
  const facts = python(
    folder,
    `import json
from PIL import Image, ImageSequence
image, delays = Image.open('${name}'), []
for i, frame in enumerate(ImageSequence.Iterator(image)):
    frame.convert('RGBA').save(f'{i}.png')
    delays.append(frame.info['duration'])
print(json.dumps({'delays': delays, 'loop': image.info['loop']}))`,
  );
  const frames = fs.readdirSync(folder).filter((file) => file.endsWith('.png'));
  return { ...JSON.parse(facts), frames: frames.map((_, i) => pixelsIn(folder, `${i}.png`)) };
}

test.for(['a.gif', 'a.webp'])('%s builds a level at a time', (name, { folder }) => {
  const palette = ['#ff0000', '#0000ff'];
  run(
    folder,
    `carpet render 27 --scale 2 --animate build --seconds-per-level 0.5 --palette '${palette}' -o ${name}`,
  );
  const { frames, ...timing } = decode(folder, name);
  expect(timing).toEqual({ delays: [500, 500, 500, 500], loop: 0 });
  for (const [depth, frame] of frames.entries()) {
    const expected = resampled(colorsOf(STANDARD, depth, { palette }), { length: [54, 54] });
    expect(distance(frame, expected)).toBeLessThan(0.01);
  }
});

test.for([
  ['a.gif', 12],
  ['a.webp', 2],
])('%s dives toward the top edge', ([name, tolerance], { folder }) => {
  run(folder, `carpet render --animate zoom --width 81 --seconds-per-level 0.4 -o ${name}`);
  const { frames, ...timing } = decode(folder, name);
  expect(timing).toEqual({ delays: Array(10).fill(40), loop: 0 });
  for (const [index, frame] of frames.entries()) {
    const side = 81 * 3 ** (index / 10);
    // Level 4 fades in, from black to white.
    const fading = `#${Math.round(25.5 * index)
      .toString(16)
      .padStart(2, '0')
      .repeat(3)}`;
    const cells = colorsOf(STANDARD, 4, { palette: ['#ffffff', '#ffffff', '#ffffff', fading] });
    const placed = { size: [81, 81], length: [side, side], offset: [(81 - side) / 2, 0] };
    expect(distance(frame, resampled(cells, placed))).toBeLessThanOrEqual(tolerance);
  }
});

test('Pillow sees through the holes of a build, whose first frame has none', ({ folder }) => {
  run(folder, 'carpet render 9 --animate build --background transparent --color red -o a.gif');
  const script =
    "from PIL import Image; a = Image.open('a.gif'); a.seek(2); b = a.convert('RGBA'); print(b.getpixel((0, 0)), b.getpixel((b.width // 2, b.height // 2))[3])";
  expect(python(folder, script)).toBe('(255, 0, 0, 255) 0\n');
});
