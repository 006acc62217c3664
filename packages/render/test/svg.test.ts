import { Carpet, patterns } from '@carpet/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boundary,
  cells,
  pack,
  seeded,
  smallCarpet,
  standard,
  windowedCarpet,
} from '../../../tests/support/oracle';
import { toSvg } from '../src/index';
import { cellsOf, pixel, readSvg, readWithSharp } from './decode';

test('a whole carpet stays under 20 KB', () => {
  for (let depth = 0; depth <= 8; depth++) {
    expect(toSvg(new Carpet(depth)).length).toBeLessThan(20_000);
  }
});

test('librsvg draws the same cells', async () => {
  expect(cellsOf(await readWithSharp(toSvg(Carpet.ofSize(729))))).toEqual(standard(729));
});

test.each(Object.keys(patterns))('%s shows no seam at an awkward zoom', (name) => {
  const depth = name === 'triangle' ? 8 : 5;
  for (const invert of [false, true]) {
    const rows = cells(patterns[name], depth, { invert });
    const image = readSvg(toSvg(new Carpet(depth, patterns[name]), { invert }), 2.37);
    const zoom = image.width / rows.length;
    // A pixel that lies wholly on one kind of cell must be wholly that colour.
    const seams = cellsOf(image).flatMap((row, y) =>
      [...row].filter((shade, x) => {
        const under = [0, 1, 2, 3].map(
          (i) => rows[Math.floor((y + (i >> 1)) / zoom)]?.[Math.floor((x + (i & 1)) / zoom)],
        );
        return under.every((cell) => cell === under[0]) && shade !== under[0];
      }),
    );
    expect(seams.length).toBe(0);
  }
});

test('a raster of several strips is exact', () => {
  expect(cellsOf(readSvg(toSvg(Carpet.ofSize(2187).view())))).toEqual(standard(2187));
});

test.each([false, true])(
  'a translucent colour does not lie on the background (invert: %s)',
  (invert) => {
    for (const source of [new Carpet(1), new Carpet(1).view()]) {
      const image = readSvg(
        toSvg(source, { color: '#ff000080', background: 'blue', margin: 1, invert }),
      );
      const [red, blue] = [
        [255, 0, 0, 128],
        [0, 0, 255, 255],
      ];
      expect([0, 1, 2].map((at) => pixel(image, at, at))).toEqual(
        invert ? [blue, blue, red] : [blue, red, blue],
      );
    }
  },
);

test('the size follows scale and width', () => {
  const size = (options) =>
    /width="(.*?)" height="(.*?)"/.exec(toSvg(new Carpet(2, ['##.', '#.#']), options)).slice(1);
  expect(size({})).toEqual(['9', '4']);
  expect(size({ scale: 10, margin: 1 })).toEqual(['110', '60']);
  expect(size({ width: 100 })).toEqual(['100', '44']);
  expect(size({ width: '180mm' })).toEqual(['180mm', '80mm']);
});

/** The corners of each path of an outline. */
function loopsOf(svg) {
  return [...svg.matchAll(/<path d="M(\d+) (\d+)((?:[hv]-?\d+)+)z"\/>/g)].map(([, x, y, moves]) => {
    const corners = [[Number(x), Number(y)]];
    for (const [, axis, by] of moves.matchAll(/([hv])(-?\d+)/g)) {
      corners.push(corners.at(-1).map((at, i) => at + (i === 'hv'.indexOf(axis) ? Number(by) : 0)));
    }
    return corners;
  });
}

const sidesOf = (loop) => loop.map((from, i) => [...from, ...loop[(i + 1) % loop.length]]);

const edgesOf = (loop) =>
  sidesOf(loop).flatMap(([x, y, toX, toY]) =>
    Array.from({ length: Math.abs(toX - x) + Math.abs(toY - y) }, (_, i) =>
      y === toY ? `${Math.min(x, toX) + i},${y},h` : `${x},${Math.min(y, toY) + i},v`,
    ),
  );

/** Whether a loop goes round a cell, by the crossings of a ray to the left. */
const encloses = (loop, [cellX, cellY]) =>
  sidesOf(loop).filter(([x, y, , toY]) => x <= cellX && y <= cellY !== toY <= cellY).length % 2 ===
  1;

test('an outline has every boundary edge once, merged, with inner loops first', () => {
  const holds = ({ pattern, depth, window }, invert, margin) => {
    const options = { window, invert, margin };
    const svg = toSvg(new Carpet(depth, pattern), { outline: true, ...options });
    const loops = loopsOf(svg);
    expect(svg).not.toMatch(/<(mask|use|rect)/);
    expect(svg.split('<path').length - 1).toBe(loops.length);
    expect(loops.flatMap(edgesOf).sort()).toEqual(boundary(cells(pattern, depth, options)).sort());
    const turns = (loop) =>
      sidesOf(loop)
        .map(([x, , toX]) => (x === toX ? 'v' : 'h'))
        .join('');
    expect(loops.filter((loop) => !/^(hv)+$|^(vh)+$/.test(turns(loop)))).toEqual([]);
    const late = loops.filter((loop, i) =>
      loops.slice(0, i).some((earlier) => encloses(earlier, loop[0])),
    );
    expect(late).toEqual([]);
  };
  fc.assert(
    fc.property(fc.oneof(smallCarpet, windowedCarpet), fc.boolean(), fc.nat(1), holds),
    seeded(60),
  );
});

test('the outline of depth 3 is 74 loops, 496 edges long', () => {
  const loops = loopsOf(toSvg(new Carpet(3), { outline: true }));
  expect([loops.length, loops.flatMap(edgesOf).length]).toEqual([74, 496]);
  expect(loops.at(-1)).toEqual([
    [0, 0],
    [27, 0],
    [27, 27],
    [0, 27],
  ]);
});

test('cells that touch only at a corner get separate loops', () => {
  const loops = loopsOf(toSvg(pack(patterns.saltire), { outline: true }));
  expect(loops.map((loop) => loop.length)).toEqual([4, 4, 4, 4, 4]);
});

test('an outline is a thin stroke of the colour, with no fill', () => {
  const svg = toSvg(new Carpet(2), { outline: true, color: 'red', width: '90mm' });
  expect(svg).toContain('fill="none" stroke="#ff0000" stroke-width="0.01"');
});
