// The one place that knows what work costs. A job only counts what it will do.
import type { Raster, Words } from '@carpet/core';
import { densityOf, shapeOf, words } from '@carpet/core/internal';
import { countDistinct, identify } from '../bits/reuse.js';
import type { Settings } from '../options/table.js';
import { hasLevels, isRandom, levelsOf, type Scene } from '../scene/scene.js';
import { advise, type Batch } from './job.js';

const MOST_SECONDS = 10;
const MOST_BYTES = 1e9;
/** Finer levels than this are specks at any size, and are mixed as one layer. */
const MOST_LAYERS = 13;

/** For each unit: nanoseconds on one core of an ordinary server, and bytes of memory. */
const PRICES = {
  randomCells: [10, 0],
  sweptCells: [2, 0],
  surveys: [1e5, 0],
  textbookSteps: [4, 0],
  /** Setting a layer up, and then each of its pixels, if cells are smaller than those. */
  layers: [2e6, 0],
  layerPixels: [10, 0],
  heldPixels: [0, 4],
  gifPixels: [50, 0],
  videoPixels: [60, 0],
  /** WebP's need follows a pixel's bits, up to 8. */
  webpPixels: [0, 8],
  webpBits: [40, 3],
  webpFramePixels: [80, 0],
  spongeRows: [1500, 0],
  faces: [130, 0],
  weldedFaces: [8000, 24],
  shadedPixels: [600, 0],
  /** Rows that are made afresh, and not copied. */
  freshBytes: [2.5, 0],
  deflatedBytes: [8, 0],
  fileBytes: [1, 0],
};

export type Work = Partial<Record<keyof typeof PRICES, number>>;

export function costOf(work: Work): Record<'seconds' | 'memory', number> {
  const [nanoseconds, memory] = [0, 1].map((kind) =>
    Object.entries(PRICES).reduce(
      (sum, [unit, price]) => sum + price[kind] * (work[unit as keyof Work] ?? 0),
      0,
    ),
  );
  return { seconds: nanoseconds / 1e9, memory };
}

/** A batch that warns of a costly job, if it is one. It comes before the work. */
export function forecast(work: Work, wayOut: Words): Batch {
  const [{ seconds, memory }, { fileBytes = 0 }] = [costOf(work), work];
  const time =
    seconds < 120
      ? `${Math.round(seconds / 5) * 5} seconds`
      : `${Math.round(seconds / 60)} minutes`;
  const costs = [
    seconds > MOST_SECONDS && time,
    memory > MOST_BYTES && `${(memory / 1e9).toFixed(1)} GB of memory`,
    fileBytes > MOST_BYTES && `${(fileBytes / 1e9).toFixed(1)} GB of disk`,
  ].filter(Boolean);
  return advise(
    costs.length > 0 ? words`this will take about ${costs.join(' and ')}. ${wayOut}.` : undefined,
  );
}

/** The cells that must be worked out one by one, if the window is on a live block. */
export function randomCells({ source, window }: Scene): number {
  if (!isRandom(source)) return 0;
  const area = Number(window.width * window.height);
  const inside = levelsOf(source).slice(0, -1);
  let [first, block] = [inside.length, 1];
  while (first > 0 && block < area) {
    const { columns, rows } = shapeOf(inside[--first]);
    block *= columns * rows;
  }
  return area * densityOf(inside.slice(first), source.keep);
}

/** The work of drawing a scene as so many frames of pixels. */
export function drawing(
  scene: Scene,
  { palette }: Settings,
  size: Record<'width' | 'height', number>,
  frames = 1,
): Work {
  const layers =
    frames *
    (palette && hasLevels(scene.source) ? Math.min(scene.source.depth + 1, MOST_LAYERS) : 1);
  const layerPixels = scene.width > size.width ? layers * size.width * size.height : 0;
  return { randomCells: randomCells(scene), layers, layerPixels };
}

/** For a file that is the rows of a raster, spelled out. */
export function forecastRows(
  scene: Scene,
  { height, rowKey }: Required<Raster>,
  fileBytes: number,
): Batch {
  const freshBytes = (fileBytes * countDistinct(identify(height, rowKey))) / height;
  return forecast(
    { randomCells: randomCells(scene), freshBytes, fileBytes },
    words`Use a smaller {depth}, or a {window}`,
  );
}
