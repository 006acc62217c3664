// A body's surface as polygons. Points are counted in half cells, where the cut of a half is exact.
import type { Body } from './body.js';
import { mesh, SQUARES } from './mesh.js';

export type Triple = [x: number, y: number, z: number];

/** The side of a facet that lies on the cut. */
export const CUT = 6;
/** How far the cut is from a cell's first corner, if the cell is whole. */
const WHOLE = 6;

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

/**
 * Every polygon that a cell can have, anticlockwise from outside, with corners from 0 to 2. There are
 * seven, one for each side and the cut, for each distance of the cut.
 */
export const shapesOf = (): Triple[][] =>
  Array.from({ length: WHOLE + 1 }, (_, room) => [
    ...SQUARES.map((square) =>
      clipped(
        square
          .split(' ')
          .map(([x, y, z]): Triple => [2 * Number(x), 2 - 2 * Number(y), 2 * Number(z)]),
        room,
      ),
    ),
    room < WHOLE ? sectionAt(room) : [],
  ]).flat();

export const sideOf = (shape: number): number => shape % 7;

/** Takes the same shape for each of the cells `from` up to `to` of a row. It may be one with no corners. */
export type Facets = (shape: number, from: number, to: number, y: number, z: number) => void;

/** Visits a closed surface, row by row, pausing with the share that is done. */
export function facets(body: Body, visit: Facets): Generator<number> {
  if (!body.isHalf)
    return mesh(body, (side, from, to, y, z) => visit(7 * WHOLE + side, from, to, y, z));
  function each(side: number, from: number, to: number, y: number, z: number): void {
    const room = 3 * body.width - 2 * (y + z);
    const firstCut = Math.max(from, Math.min(to, ((room - WHOLE) >> 1) + 1));
    if (from < firstCut) visit(7 * WHOLE + side, from, firstCut, y, z);
    for (let x = firstCut; x < to; x++) visit(7 * (room - 2 * x) + side, x, x + 1, y, z);
  }
  let runStart = 0;
  return mesh(body, (side, from, to, y, z) => {
    each(side, from, to, y, z);
    if (side === 0) runStart = from;
    if (side === 1) each(CUT, Math.max(runStart, to - 3), to, y, z);
  });
}

/** One axis of the file. A point's place on it is a whole number of steps, so that neighbours agree exactly. */
export interface Gauge {
  /** The steps for a half cell along x, y and z. */
  rates: Triple;
  start: number;
  /** Millimetres, for a number of steps. */
  lengthOf(steps: number): number;
}

/** A half is turned to lie on its cut. */
export function gaugesOf({ height, isHalf }: Body, cell: number, slice: number): Gauge[] {
  const gauge = (rates: Triple, start: number, size: number, root = 1): Gauge => ({
    rates,
    start,
    lengthOf: (steps) => ((steps / 2) * size) / Math.sqrt(root),
  });
  return isHalf
    ? [
        gauge([1, -1, 0], 2 * height, cell, 2),
        gauge([1, 1, -2], 4 * height, cell, 6),
        gauge([-1, -1, -1], 3 * height, cell, 3),
      ]
    : [gauge([1, 0, 0], 0, cell), gauge([0, -1, 0], 2 * height, cell), gauge([0, 0, 1], 0, slice)];
}

export const stepsTo = ({ rates }: Gauge, x: number, y: number, z: number): number =>
  rates[0] * x + rates[1] * y + rates[2] * z;
