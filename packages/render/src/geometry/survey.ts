import type { Raster, Words } from '@carpet/core';
import { spell, words } from '@carpet/core/internal';
import { Regions } from '../bits/regions.js';
import { reuse } from '../bits/reuse.js';
import { type Edges, edgesOf, NO_EDGES } from '../bits/runs.js';
import { forecast, randomCells, type Work } from '../job/cost.js';
import { type RunOptions, takeRunOptions } from '../job/run.js';
import { MAX_VISITED_CELLS } from '../options/limits.js';
import { checkObject } from '../options/read.js';
import { tooLarge } from '../options/refuse.js';
import type { Drawable, FrameOptions } from '../options/types.js';
import { rasterOf, sceneOf } from '../scene/frame.js';
import type { Scene } from '../scene/scene.js';

const [LEFT, RIGHT, TOP] = [1, 2, 4];

/** A picture in numbers. Cells are joined by their edges, and not by their corners. */
export interface Survey {
  filled: number;
  /** Unit edges between a filled cell and an empty one or the outside. */
  perimeter: number;
  /** Filled regions. */
  pieces: number;
  /** Empty regions that do not reach the picture's edge. */
  enclosed: number;
  /** Whether one piece joins the left edge to the right, or the top to the bottom. */
  across: boolean;
  down: boolean;
}

/** A random cell is made, and then swept twice, since no row repeats. */
const workOf = (scene: Scene, count = 1): Work => ({
  surveys: count,
  sweptCells: count * Number(scene.width * scene.height) * scene.scale ** 2,
  randomCells: count * 3 * randomCells(scene),
});

/** The warning, if so many surveys like this one would be slow. */
export const forecastSurveys = (
  source: Drawable,
  framing: FrameOptions,
  count: number,
  wayOut: Words,
): Words | undefined => forecast(workOf(sceneOf(source, framing), count), wayOut).advice;

export function surveyPicture(
  source: Drawable,
  options: FrameOptions & Pick<RunOptions, 'onAdvice'> = {},
): Survey {
  const { onAdvice: _, ...framing } = checkObject(options);
  const [{ onAdvice }] = takeRunOptions(options);
  const scene = sceneOf(source, framing);
  const [width, height] = [scene.width, scene.height].map((side) => side * BigInt(scene.scale));
  if (width * height > MAX_VISITED_CELLS) {
    tooLarge(
      words`a survey of ${width} × ${height} cells`,
      '2^32 cells',
      words`Choose a part with {window}`,
    );
  }
  const { advice } = forecast(workOf(scene), words`Choose a part with {window}`);
  if (advice) onAdvice?.(spell(advice), advice);
  return sweep(rasterOf(scene));
}

/** Regions of one kind of cell, as far as the last row. */
class Sweep extends Regions {
  edges = NO_EDGES;
  labels: Int32Array = NO_EDGES;
  readonly #buffers: Int32Array[];

  constructor(width: number) {
    super();
    this.#buffers = [new Int32Array(width + 2), new Int32Array(width + 2)];
  }

  /** Takes the next row, and returns how many of its cells lie under those of the last. */
  next(edges: Edges): number {
    const labels = this.#buffers
      .reverse()[0]
      .subarray(0, edges.length >> 1)
      .fill(-1);
    const overlap = this.connect(edges, labels, this.edges, this.labels);
    this.complete(labels);
    [this.edges, this.labels] = [edges, labels];
    if (this.forest.size > 8 * this.#buffers[0].length) this.forest.keepOnly([labels]);
    return overlap;
  }

  /** Adds flags to the region of a run, and gives all that it has. */
  mark(run: number, flags = 0): number {
    return this.forest.mark(this.forest.find(this.labels[run]), flags);
  }
}

function sweep({ width, height, row, rowKey }: Required<Raster>): Survey {
  // The picture is given an empty rim, so that all that reaches its edge is one empty region.
  const rim = Int32Array.of(-1, width + 1);
  const rowAt = reuse(height, rowKey, (y) => {
    const edges = edgesOf(row(y), width);
    const gaps = new Int32Array(edges.length + 2);
    gaps.set(edges, 1);
    [gaps[0], gaps[gaps.length - 1]] = rim;
    const cells = edges.reduce((sum, edge, i) => sum + (i & 1 ? edge : -edge), 0);
    return { edges: gaps.subarray(1, -1), gaps, cells, length: gaps.byteLength };
  });
  const [pieces, holes] = [new Sweep(width), new Sweep(width)];
  let [filled, perimeter, across] = [0, 0, false];

  holes.next(rim);
  for (let y = 0; y < height; y++) {
    const { edges, gaps, cells } = rowAt(y);
    const isRepeat = edges === pieces.edges;
    const overlap = isRepeat ? cells : pieces.next(edges);
    if (!isRepeat) holes.next(gaps);
    filled += cells;
    perimeter += edges.length + 2 * (cells - overlap);

    const last = pieces.labels.length - 1;
    if (y === 0) for (let run = 0; run <= last; run++) pieces.mark(run, TOP);
    if (edges[0] === 0) pieces.mark(0, LEFT);
    if (edges[edges.length - 1] === width) pieces.mark(last, RIGHT);
    across ||= pieces.labels.some(
      (_, run) => (pieces.mark(run) & (LEFT | RIGHT)) === (LEFT | RIGHT),
    );
  }
  holes.next(rim);
  const down = pieces.labels.some((_, run) => pieces.mark(run) & TOP);
  return { filled, perimeter, pieces: pieces.count, enclosed: holes.count - 1, across, down };
}
