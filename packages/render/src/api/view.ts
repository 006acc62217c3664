import type { Pair } from '@carpet/core/internal';
import { readImageOptions } from '../options/read.js';
import type { Drawable, ImageOptions } from '../options/types.js';
import { imageOf } from '../pixels/choose.js';
import { paint } from '../pixels/rgba.js';
import { stackOf } from '../scene/layers.js';
import type { Span } from '../scene/place.js';
import { createScene } from '../scene/scene.js';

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
