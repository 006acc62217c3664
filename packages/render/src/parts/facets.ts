// A body's surface as polygons. Points are counted in half cells, where the cut of a half is exact.
import type { Body } from './body.js';
import { mesh, SQUARES } from './mesh.js';

export type Triple = [x: number, y: number, z: number];

/** The side of a facet that lies on the cut. */
export const CUT = 6;

/** Takes a convex polygon of a cell, anticlockwise from outside, with corners from 0 to 2 within that cell. */
export type Facets = (corners: Triple[], cell: Triple, side: number) => void;

const sumOf = ([x, y, z]: Triple): number => x + y + z;

/** The part of a square whose coordinates add up to at most `most`. */
function clipped(square: Triple[], most: number): Triple[] {
  const kept = square.flatMap((from, i) => {
    const to = square[(i + 1) % 4];
    const isCrossed = (sumOf(from) - most) * (sumOf(to) - most) < 0;
    const middle = from.map((value, axis) => (value + to[axis]) / 2) as Triple;
    return [...(sumOf(from) <= most ? [from] : []), ...(isCrossed ? [middle] : [])];
  });
  return kept.length > 2 ? kept : [];
}

/** Where a cell meets the plane of that sum: a triangle or, through its middle, a hexagon. */
function sectionAt(sum: number): Triple[] {
  const first: Triple = [Math.min(sum, 2), Math.max(0, Math.min(sum - 2, 2)), Math.max(sum - 4, 0)];
  const third: Triple[] = sum === 3 ? [first, [2, 0, 1]] : [first];
  return [0, 1, 2].flatMap((turn) =>
    third.map((point): Triple => [point[turn], point[(turn + 1) % 3], point[(turn + 2) % 3]]),
  );
}

/** Visits a closed surface, row by row, pausing with the share that is done. */
export function facets(body: Body, visit: Facets): Generator<number> {
  // By how far the cut is from a cell's first corner. From 6 on, the cell is whole.
  const shapes = Array.from({ length: 7 }, (_, room) => [
    ...SQUARES.map((square) =>
      clipped(
        square
          .split(' ')
          .map(([x, y, z]): Triple => [2 * Number(x), 2 - 2 * Number(y), 2 * Number(z)]),
        room,
      ),
    ),
    room < 6 ? sectionAt(room) : [],
  ]);
  function each(side: number, from: number, to: number, y: number, z: number): void {
    for (let x = from; x < to; x++) {
      const corners = shapes[body.isHalf ? Math.min(3 * body.width - 2 * (x + y + z), 6) : 6][side];
      if (corners.length > 0) visit(corners, [x, y, z], side);
    }
  }
  let runStart = 0;
  return mesh(body, (side, from, to, y, z) => {
    each(side, from, to, y, z);
    if (side === 0) runStart = from;
    if (side === 1 && body.isHalf) each(CUT, Math.max(runStart, to - 3), to, y, z);
  });
}

/** Where a corner lies in the file, in millimetres. A half is turned to lie on its cut. */
export function placer(
  body: Body,
  cell: number,
  slice: number,
): (corner: Triple, at: Triple) => Triple {
  const side = body.height;
  return (corner, at) => {
    const [x, y, z] = [at[0] + corner[0] / 2, side - at[1] - corner[1] / 2, at[2] + corner[2] / 2];
    if (!body.isHalf) return [x * cell, y * cell, z * slice];
    return [
      ((x + y) * cell) / Math.SQRT2,
      ((x - y - 2 * z + 3 * side) * cell) / Math.sqrt(6),
      ((side / 2 - x + y - z) * cell) / Math.sqrt(3),
    ];
  };
}
