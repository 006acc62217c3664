import { Regions, unlabelled } from '../bits/regions.js';
import { type Edges, forEachShared, NO_EDGES } from '../bits/runs.js';
import { forEachCorner } from '../geometry/lines.js';
import type { Body } from './body.js';

interface LabelledRow {
  edges: Edges;
  labels: Int32Array;
}

const EMPTY: LabelledRow = { edges: NO_EDGES, labels: NO_EDGES };

export interface Soundness {
  /** Regions of cells that are joined by faces. */
  pieces: number;
  /** Whether two cells anywhere meet along an edge, with nothing on either side of it. */
  isPinched: boolean;
}

/** It pauses after each row. Of a plate it holds two rows, and of a sponge two slices. */
export function* inspect({ width, height, slices, slice }: Body): Generator<void, Soundness> {
  const regions = new Regions();
  let isPinched = false;
  let under: LabelledRow[] = [];
  for (let z = 0; z < slices; z++) {
    const [edgesAt, rows] = [slice(z), [] as LabelledRow[]];
    let before = EMPTY;
    for (let y = 0; y < height; y++) {
      const edges = edgesAt(y);
      const [below, diagonal] = [under[y] ?? EMPTY, under[y - 1] ?? EMPTY];
      const row = { edges, labels: unlabelled(edges) };
      for (const other of [before, below])
        regions.connect(edges, row.labels, other.edges, other.labels);
      regions.complete(row.labels);
      isPinched ||=
        hasPinch(before.edges, edges) ||
        hasPinch(below.edges, edges) ||
        standAlone([edges, diagonal.edges], [before.edges, below.edges]) ||
        standAlone([before.edges, below.edges], [edges, diagonal.edges]);
      before = row;
      if (slices > 1) rows.push(row);
      else if (regions.forest.size > 8 * width) regions.forest.keepOnly([row.labels]);
      if (edges.length > 0) yield;
    }
    regions.forest.keepOnly(rows.map(({ labels }) => labels));
    under = rows;
    yield;
  }
  return { pieces: regions.count, isPinched };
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
