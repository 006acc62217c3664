// Places where a part is hard to print.
import { type Edges, forEachShared, holds, NO_EDGES } from '../bits/runs.js';
import { forEachCorner } from '../geometry/lines.js';
import { type Body, slicesOf } from './body.js';

/** Whether two cells anywhere meet along an edge, with nothing on either side of it. */
export function* findPinch(body: Body): Generator<void, boolean> {
  const seen = new Set<string>();
  for (const { z, under, here } of slicesOf(body)) {
    const pair = `${[z - 1, z].map((each) => (each >= 0 && body.twinOf ? body.twinOf(each) : each))}`;
    if (seen.has(pair)) continue;
    seen.add(pair);
    let [before, diagonal] = [NO_EDGES, NO_EDGES];
    for (let y = 0; y < body.height; y++) {
      const [edges, below] = [here(y), under(y)];
      if (
        hasPinch(before, edges) ||
        hasPinch(below, edges) ||
        standAlone([edges, diagonal], [before, below]) ||
        standAlone([before, below], [edges, diagonal])
      )
        return true;
      [before, diagonal] = [edges, below];
      if (edges.length > 0) yield;
    }
    yield;
  }
  return false;
}

/** On its cut, a half is built towards x = y = z = 0. A cell clear of the cut needs a neighbour on that side. */
export function* islandsOfHalf(body: Body): Generator<void, number> {
  let islands = 0;
  for (const { z, here, over } of slicesOf(body)) {
    for (let y = 0, row = here(0); y < body.height; y++) {
      const [after, above] = [y + 1 < body.height ? here(y + 1) : NO_EDGES, over(y)];
      for (let i = 1; i < row.length; i += 2) {
        const x = row[i] - 1;
        islands += Number(x + y + z + 3 < 1.5 * body.width && !holds(after, x) && !holds(above, x));
      }
      row = after;
    }
    yield;
  }
  return islands;
}

function hasPinch(above: Edges, below: Edges): boolean {
  let found = false;
  forEachCorner({ y: 0, above, below }, (_starts, _index, pinched) => {
    found ||= pinched;
  });
  return found;
}

/** Whether, at some x, both of two rows are filled and both of two others are empty. */
function standAlone([a, b]: Edges[], others: Edges[]): boolean {
  if (a.length === 0 || b.length === 0 || others.includes(a) || others.includes(b)) return false;
  const narrowed = (edges: Edges, other: Edges, isFilled: boolean): Edges => {
    const kept: number[] = [];
    forEachShared(edges, other, isFilled, (from, to) => kept.push(from, to));
    return kept.length > 0 ? new Int32Array(kept) : NO_EDGES;
  };
  return (
    others.reduce((rest, other) => narrowed(rest, other, false), narrowed(a, b, true)).length > 0
  );
}
