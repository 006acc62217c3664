import type { Format } from '../output/job.js';
import { framesOf } from '../pixels/animation.js';
import { type Encoder, framesJob } from './animated.js';

const ENCODER: Encoder = {
  name: 'GIF',
  maxSide: 65535,
  pixelsASecond: 8e6,
  bytesAPixel: 16,
  // Dithering would crawl from frame to frame, and more effort takes three times as long.
  encode: (frames, timing) =>
    frames.gif({ ...timing, effort: 1, dither: 0, keepDuplicateFrames: true }),
};

/** GIF, still or animated. A frame has at most 256 colours, each opaque or wholly clear. */
export const gif: Format = {
  traits: ['picture', 'pixels', 'frames'],
  prepare: (scene, settings) => framesJob(framesOf(scene, settings), ENCODER),
};
