import { Forest } from './forest.js';
import { type Edges, NO_EDGES } from './runs.js';

/** Counts regions of runs that are joined by edges, a row at a time. */
export class Regions {
  readonly forest = new Forest();
  count = 0;

  /**
   * Labels a row's runs, by those that they overlap in a row beside it. A label below 0 is not yet
   * known, and stays so if nothing overlaps. Returns how many cells overlap.
   */
  connect(edges: Edges, labels: Int32Array, other: Edges, otherLabels: Int32Array): number {
    const { forest } = this;
    let overlap = 0;
    for (let i = 0, j = 0; i < edges.length && j < other.length; ) {
      const end = edges[i + 1];
      const otherEnd = other[j + 1];
      const shared = Math.min(end, otherEnd) - Math.max(edges[i], other[j]);
      if (shared > 0) {
        overlap += shared;
        const theirs = forest.find(otherLabels[j >> 1]);
        const ours = labels[i >> 1] < 0 ? theirs : forest.find(labels[i >> 1]);
        if (ours !== theirs) this.count--;
        labels[i >> 1] = ours === theirs ? ours : forest.join(ours, theirs);
      }
      if (end <= otherEnd) i += 2;
      if (end >= otherEnd) j += 2;
    }
    return overlap;
  }

  /** Makes a new region of each run that has no label. */
  complete(labels: Int32Array): void {
    for (let i = 0; i < labels.length; i++) {
      if (labels[i] >= 0) continue;
      labels[i] = this.forest.add();
      this.count++;
    }
  }
}

export function unlabelled(edges: Edges): Int32Array {
  return edges.length > 0 ? new Int32Array(edges.length >> 1).fill(-1) : NO_EDGES;
}
