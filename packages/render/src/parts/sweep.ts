import { Regions, unlabelled } from '../bits/regions.js';
import { type Edges, NO_EDGES } from '../bits/runs.js';
import { type Body, rowsOf } from './body.js';

interface LabelledRow {
  edges: Edges;
  labels: Int32Array;
}

const EMPTY: LabelledRow = { edges: NO_EDGES, labels: NO_EDGES };

export interface Swept {
  filled: number;
  /** Exposed faces of cells. */
  surface: number;
  /** Regions of cells that are joined by faces. */
  pieces: number;
  /** For x, y and z: whether one piece reaches both ends. */
  through: boolean[];
  /** Regions of a slice with nothing under them, above the lowest. */
  islands: number;
}

/** It pauses after each row. Of a plate it holds two rows, and of anything else two slices. */
export function* sweep(body: Body): Generator<void, Swept> {
  const { width, height, slices } = body;
  const regions = new Regions();
  const { forest } = regions;
  const through = [false, false, false];
  let [filled, pairs, islands] = [0, 0, 0];

  /** A region has two flags for each axis, one for each end that it reaches. */
  const endsOf = (at: number, side: number): number =>
    Number(at === 0) | (Number(at === side - 1) << 1);
  function keepOnly(rows: LabelledRow[]): void {
    for (let region = 0; region < forest.size; region++)
      for (let axis = 0; axis < 3; axis++)
        through[axis] ||= ((forest.mark(region) >> (2 * axis)) & 3) === 3;
    forest.keepOnly(rows.map(({ labels }) => labels));
  }

  let under: LabelledRow[] = [];
  for (let z = 0; z < slices; z++) {
    const [edgesAt, rows, firstNew, isAloft] = [
      rowsOf(body, z),
      [] as LabelledRow[],
      forest.size,
      filled > 0,
    ];
    let before = EMPTY;
    for (let y = 0; y < height; y++) {
      const edges = edgesAt(y);
      const labels = unlabelled(edges);
      for (const other of [before, under[y] ?? EMPTY])
        pairs += regions.connect(edges, labels, other.edges, other.labels);
      regions.complete(labels);
      const sides = (endsOf(y, height) << 2) | (endsOf(z, slices) << 4);
      for (let i = 0; i < edges.length; i += 2) {
        filled += edges[i + 1] - edges[i];
        pairs += edges[i + 1] - edges[i] - 1;
        const ends = sides | Number(edges[i] === 0) | (Number(edges[i + 1] === width) << 1);
        if (ends) forest.mark(forest.find(labels[i >> 1]), ends);
      }
      before = { edges, labels };
      if (slices > 1) rows.push(before);
      else if (forest.size > 8 * width) keepOnly([before]);
      if (edges.length > 0) yield;
    }
    // Of two regions that join, the older lives on. So one that is new, and lives, rests on nothing.
    for (let region = firstNew; isAloft && region < forest.size; region++)
      islands += Number(forest.find(region) === region);
    keepOnly(rows);
    under = rows;
    yield;
  }
  return { filled, surface: 6 * filled - 2 * pairs, pieces: regions.count, through, islands };
}
