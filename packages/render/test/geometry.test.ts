import { Carpet, patterns } from '@carpet/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyRows,
  boundary,
  cells,
  countOf,
  draw,
  pack,
  regionsOf,
  seeded,
  smallCarpet,
} from '../../../tests/support/oracle';
import { refusal } from '../../../tests/support/refusal';
import { survey, toPolygons, toRectangles } from '../src/index';

const pictures = fc.oneof(
  anyRows,
  smallCarpet.map(({ pattern, depth }) => cells(pattern, depth)),
);

/** Equal rows share a key, as a carpet's do. */
const keyed = (rows) => ({ ...pack(rows), rowKey: (y) => rows[y] });

test('a survey agrees with a flood fill', () => {
  const holds = (rows) => {
    const sides = [rows[0].length, rows.length];
    const touches = (region, axis, end) =>
      region.some((cell) => cell[axis] === end * (sides[axis] - 1));
    const pieces = regionsOf(rows, '#');
    const joins = (axis) =>
      pieces.some((piece) => touches(piece, axis, 0) && touches(piece, axis, 1));
    const isInside = (region) =>
      [0, 1].every((axis) => !touches(region, axis, 0) && !touches(region, axis, 1));
    expect(survey(keyed(rows))).toEqual({
      filled: countOf(rows),
      perimeter: boundary(rows).length,
      pieces: pieces.length,
      enclosed: regionsOf(rows, '.').filter(isInside).length,
      across: joins(0),
      down: joins(1),
    });
  };
  fc.assert(fc.property(pictures, holds), seeded(400));
});

test('a survey of a large carpet has the known counts, and is framed like any picture', () => {
  expect(survey(new Carpet(7))).toMatchObject({
    filled: 8 ** 7,
    pieces: 1,
    enclosed: 299_593,
    across: true,
    down: true,
  });
  expect(survey(new Carpet(3, patterns.vicsek), { invert: true, border: 2 })).toMatchObject({
    pieces: 1,
    enclosed: 1,
  });
  expect(survey(new Carpet(7, patterns.saltire))).toMatchObject({ pieces: 5 ** 7, across: false });
  expect(() => survey(new Carpet(11))).toThrow(refusal('TOO_LARGE', '2^32'));
});

test('rectangles cover each filled cell once, and a solid block is one', () => {
  const holds = (rows) => {
    const counts = rows.map((row) => Array(row.length).fill(0));
    for (const { x, y, width, height } of toRectangles(keyed(rows)))
      draw(width, height, (i, j) => counts[y + j][x + i]++);
    expect(counts.map((row) => row.join(''))).toEqual(
      rows.map((row) => row.replaceAll('#', 1).replaceAll('.', 0)),
    );
  };
  fc.assert(fc.property(pictures, holds), seeded(200));
  expect([...toRectangles(new Carpet(3), { invert: true })]).toHaveLength(73);
});

const areaOf = (ring) =>
  ring.reduce((sum, [x, y], i) => sum + (ring.at(i - 1)[0] * y - x * ring.at(i - 1)[1]) / 2, 0);

test('a polygon is one piece: a ring and its holes, all corners, and none touching itself', () => {
  const holds = (rows) => {
    const polygons = [...toPolygons(keyed(rows))];
    const pieces = regionsOf(rows, '#').map((piece) => `${piece[0]} ${piece.length}`);
    const found = polygons.map(
      (rings) => `${rings[0][0]} ${rings.map(areaOf).reduce((a, b) => a + b)}`,
    );
    expect(found.sort()).toEqual(pieces.sort());
    for (const rings of polygons) {
      expect(rings.map((ring) => areaOf(ring) > 0)).toEqual(rings.map((_, index) => index === 0));
      expect(rings.filter((ring) => new Set(ring.map(String)).size < ring.length)).toEqual([]);
      const turns = (ring) =>
        ring.every(([x, y], i) => x !== ring.at(i - 2)[0] && y !== ring.at(i - 2)[1]);
      expect(rings.every(turns)).toBe(true);
    }
  };
  fc.assert(fc.property(pictures, holds), seeded(300));
  expect(() => toPolygons(new Carpet(8))).toThrow(refusal('TOO_LARGE', '2^24'));
});
