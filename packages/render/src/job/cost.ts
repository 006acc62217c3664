import type { Raster, Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { countDistinct, identify } from '../bits/reuse.js';
import { type Scene, secondsOf } from '../scene/scene.js';
import type { Batch } from './job.js';

const MOST_SECONDS = 10;
const MOST_BYTES = 1e9;

/** What a job is expected to take, on one core of an ordinary server. */
export interface Cost {
  seconds?: number;
  bytes?: number;
}

/** A batch that warns of a costly job, if it is one. It comes before the work. */
export function forecast({ seconds = 0, bytes = 0 }: Cost, wayOut: Words): Batch {
  const time =
    seconds < 120
      ? `${Math.round(seconds / 5) * 5} seconds`
      : `${Math.round(seconds / 60)} minutes`;
  const costs = [
    ...(seconds > MOST_SECONDS ? [time] : []),
    ...(bytes > MOST_BYTES ? [`${(bytes / 1e9).toFixed(1)} GB of memory`] : []),
  ];
  const advice =
    costs.length > 0 ? words`this will take about ${costs.join(' and ')}. ${wayOut}.` : undefined;
  return { chunks: [], done: 0, advice };
}

/** A row that does not repeat is made afresh, and the rest is the disk's time. */
export function forecastRows(
  scene: Scene,
  { height, rowKey }: Required<Raster>,
  bytes: number,
): Batch {
  const share = countDistinct(identify(height, rowKey)) / height;
  const seconds = secondsOf(scene) + (share * bytes) / 4e8 + bytes / 1e9;
  return forecast({ seconds }, words`Choose a part with {window}`);
}
