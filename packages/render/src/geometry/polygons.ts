import type { Raster } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { Regions, unlabelled } from '../bits/regions.js';
import { edgesByRow, NO_EDGES } from '../bits/runs.js';
import { tooLarge } from '../options/refuse.js';
import type { Drawable, FrameOptions } from '../options/types.js';
import { rasterOf, sceneOf } from '../scene/frame.js';
import { isHole, type Loop } from './loop.js';
import { trace } from './trace.js';

const MAX_CELLS = 2 ** 24;

/** One piece: its outer ring, then its holes. Every point is a corner, and the first is not repeated. */
export type Polygon = [x: number, y: number][][];

/** The pieces of a picture, in cells. No ring touches itself, though two may share a point. */
export function toPolygons(source: Drawable, framing: FrameOptions = {}): Iterable<Polygon> {
  const scene = sceneOf(source, framing);
  const [width, height] = [scene.width, scene.height].map((side) => side * BigInt(scene.scale));
  if (width * height > MAX_CELLS) {
    const wayOut = words`Choose a part with {window}, or use toRectangles`;
    tooLarge(words`tracing ${width} × ${height} cells as polygons`, '2^24 cells', wayOut);
  }
  const raster = rasterOf(scene);
  return { [Symbol.iterator]: () => polygonsOf(raster) };
}

function* polygonsOf(raster: Required<Raster>): Generator<Polygon> {
  const pieceAt = labelled(raster);
  // A piece's holes all close before its outer ring does.
  const holes = new Map<number, Polygon>();
  for (const { loops } of trace(raster)) {
    for (const loop of loops) {
      // A loop starts on its top edge, with its piece below that, or for a hole, above.
      const piece = isHole(loop) ? pieceAt(loop[0] - 1, loop[1] - 1) : pieceAt(loop[0], loop[1]);
      const rings = holes.get(piece) ?? [];
      if (isHole(loop)) {
        rings.push(ringOf(loop));
        holes.set(piece, rings);
      } else {
        holes.delete(piece);
        yield [ringOf(loop), ...rings];
      }
    }
  }
}

function ringOf(loop: Loop): Polygon[number] {
  const ring: Polygon[number] = [];
  for (let i = 0; i < loop.length; i += 2) {
    ring.push([loop[i], loop[i + 1]], [loop[(i + 2) % loop.length], loop[i + 1]]);
  }
  return ring;
}

/** Makes a function that gives the piece of any filled cell. */
function labelled(raster: Required<Raster>): (x: number, y: number) => number {
  const [regions, edgesAt] = [new Regions(), edgesByRow(raster)];
  let last = { edges: NO_EDGES, labels: NO_EDGES };
  const rows = Array.from({ length: raster.height }, (_, y) => {
    const edges = edgesAt(y);
    const labels = unlabelled(edges);
    regions.connect(edges, labels, last.edges, last.labels);
    regions.complete(labels);
    last = { edges, labels };
    return last;
  });
  return (x, y) => {
    const { edges, labels } = rows[y];
    let [low, high] = [0, labels.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (edges[2 * middle + 1] <= x) low = middle + 1;
      else high = middle;
    }
    return regions.forest.find(labels[low]);
  };
}
