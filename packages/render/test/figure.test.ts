import { Carpet, RandomCarpet } from '@carpet/core';
import { expect, test } from 'vitest';
import { depthFor, toAscii, toPixels, toSvg } from '../src/index';

const mixed = Carpet.fromLevels([
  ['##', '#.'],
  ['#.#', '###', '.##'],
  ['###', '#.#', '###'],
]);

test.for([new Carpet(3), mixed, new RandomCarpet(new Carpet(3), { keep: 0.8 })])(
  'a row is each depth, as large as the deepest (%#)',
  (source) => {
    const side = Number(source.width);
    const stages = [2, 0, 3].map((depth) => {
      const stage = source.atDepth(depth);
      return toAscii(stage, { scale: side / Number(stage.width) }).split('\n');
    });
    const rows = Array.from(
      { length: side },
      (_, y) => `${stages.map((stage) => stage[y]).join(' '.repeat(side / 9))}\n`,
    );
    expect(toAscii(source, { depths: [2, 0, 3] })).toBe(rows.join(''));
  },
);

test('in a row, holes have their palette and the gap has the background', () => {
  const { data, width } = toPixels(new Carpet(2), {
    depths: '0-2',
    palette: 'red,blue',
    background: 'lime',
  });
  const at = (x, y) =>
    data
      .subarray(4 * (y * width + x))
      .slice(0, 3)
      .join();
  expect([at(4, 4), at(9, 4), at(14, 4), at(11, 1), at(21, 1)]).toEqual([
    '0,0,0',
    '0,255,0',
    '255,0,0',
    '0,0,0',
    '0,0,255',
  ]);
});

test('cover is the widest picture, cropped', () => {
  const draw = (options) => toPixels(new Carpet(3), options).data;
  expect(draw({ canvas: '30x54', fit: 'cover' })).toEqual(draw({ canvas: '30x54', width: 54 }));
  expect(toSvg(new Carpet(1), { canvas: '30x60mm', fit: 'cover' })).toContain(
    'viewBox="0.75 0 1.5 3"',
  );
  expect(depthFor(['###', '#.#', '###'], { canvas: '100x800', fit: 'cover' })).toBe(6);
});

test.for([
  [54, 54],
  [9, 40],
  [50, 4],
])('fill stretches to %i × %i, by area', ([width, height]) => {
  const carpet = new Carpet(3, ['#.#', '.#.']);
  const { data } = toPixels(carpet, { canvas: `${width}x${height}`, fit: 'fill' });
  const shared = (cell, cells, pixel, pixels) =>
    Math.max(
      0,
      Math.min(((cell + 1) * pixels) / cells, pixel + 1) - Math.max((cell * pixels) / cells, pixel),
    );
  const filled = Array.from({ length: 216 }, (_, i) => [i % 27, Math.floor(i / 27)]).filter(
    (cell) => carpet.get(...cell),
  );
  for (let i = 0; i < width * height; i++) {
    const covered = filled.reduce(
      (sum, [x, y]) =>
        sum + shared(x, 27, i % width, width) * shared(y, 8, Math.floor(i / width), height),
      0,
    );
    expect(Math.abs(data[4 * i] - 255 * (1 - covered))).toBeLessThanOrEqual(2);
  }
  expect(toSvg(carpet, { canvas: `${width}x${height}mm`, fit: 'fill' })).toContain(
    'viewBox="0 0 27 8"',
  );
});

test.for([
  [{ depths: '4-0' }, /range or a list/],
  [{ depths: [] }, /range or a list/],
  [{ depths: '0-4' }, /at least that depth/],
  [{ fit: 'cover' }, /does nothing/],
  [{ fit: 'cover', canvas: '9x9', width: 9 }, /both set the size/],
])('%j is refused', ([options, message]) => {
  expect(() => toPixels(new Carpet(2), options)).toThrow(message);
});
