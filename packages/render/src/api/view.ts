import type { Solid } from '@carpet/core';
import type { Pair } from '@carpet/core/internal';
import type { Batch } from '../job/job.js';
import { readImageOptions, readOptions } from '../options/read.js';
import type { Drawable, ImageOptions, ViewOptions } from '../options/types.js';
import { imageOf } from '../pixels/choose.js';
import { paint, painting } from '../pixels/rgba.js';
import { solidImage } from '../pixels/solid/shade.js';
import { arrange } from '../scene/frame.js';
import { stackOf } from '../scene/layers.js';
import type { Span } from '../scene/place.js';
import { createScene } from '../scene/scene.js';
import { adviceOn } from './advice.js';

/** Paints a solid as RGBA, with a pause after each row. */
export function paintingSolid(
  solid: Solid,
  options: ImageOptions & ViewOptions,
  data: Uint8ClampedArray,
): Generator<number> {
  return painting(solidImage(solid, readOptions(options, [['solid', 'shaded', 'picture']])), data);
}

/** Paints a picture that lies anywhere on a screen, even between pixels, as RGBA. */
export function paintView(
  source: Drawable,
  options: ImageOptions,
  spans: Pair<Span>,
  data: Uint8ClampedArray,
): void {
  const settings = readImageOptions(options);
  paint(imageOf(stackOf(createScene(source, settings), settings), spans, 'rgba'), data);
}

/** What the command would say of a PNG with these options. */
export function adviceOnPixels(source: Drawable, options: ImageOptions): Iterable<Batch> {
  const settings = readImageOptions(options);
  const job = { width: 0, height: 0, batches: [] };
  return adviceOn(job, ['picture', 'pixels'], arrange(source, settings), settings);
}
