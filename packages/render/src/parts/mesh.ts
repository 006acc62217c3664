import { type Edges, forEachShared, NO_EDGES } from '../bits/runs.js';
import { type Body, slicesOf } from './body.js';

/**
 * For each side, its corners on a unit cube in the file's axes, anticlockwise from outside. The
 * picture's y runs down and the file's runs up, so the side against y faces +Y.
 */
export const SQUARES = [
  '000 001 011 010',
  '100 110 111 101',
  '010 011 111 110',
  '000 100 101 001',
  '000 010 110 100',
  '001 101 111 011',
];

/** Which way a face looks, out of its cell: twice the axis, plus 1 if along it and not against. */
export type Side = 0 | 1 | 2 | 3 | 4 | 5;

/** Takes the same face of each of the cells `from` up to `to` of a row. */
export type Faces = (side: Side, from: number, to: number, y: number, z: number) => void;

/**
 * Every side of a cell that has no filled cell beyond it, pausing with the share that is done.
 * Faces are never merged. So the surface is closed, has nothing inside it, and no corner of one
 * face lies in the middle of another's edge.
 */
export function* mesh(body: Body, visit: Faces): Generator<number> {
  const { height, slices } = body;
  function expose(side: Side, row: Edges, beyond: Edges, y: number, z: number): void {
    if (beyond !== row)
      forEachShared(row, beyond, false, (from, to) => visit(side, from, to, y, z));
  }
  for (const { z, under, here, over } of slicesOf(body)) {
    let [before, row] = [NO_EDGES, here(0)];
    for (let y = 0; y < height; y++) {
      const after = y + 1 < height ? here(y + 1) : NO_EDGES;
      if (row.length > 0) {
        for (let i = 0; i < row.length; i += 2) {
          visit(0, row[i], row[i] + 1, y, z);
          visit(1, row[i + 1] - 1, row[i + 1], y, z);
        }
        expose(2, row, before, y, z);
        expose(3, row, after, y, z);
        expose(4, row, under(y), y, z);
        expose(5, row, over(y), y, z);
        yield (z * height + y + 1) / (slices * height);
      }
      before = row;
      row = after;
    }
    yield (z + 1) / slices;
  }
}
