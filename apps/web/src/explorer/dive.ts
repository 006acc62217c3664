// The way down to any level.

import { both, type Pair } from '@carpet/core/internal';
import {
  basesOf,
  type Camera,
  magnify,
  middleOf,
  pin,
  pixelOf,
  type Stage,
  unitsAt,
} from './camera.js';
import { carpetNear, nearestKept } from './sight.js';

export const DIVE_SECONDS = 8;
/** How much the picture grows in a second. */
const GROWTH = 5;
/** By then the screen lies within the part of the path that repeats. */
const PLAIN_SECONDS = 2;
/** Pixels in a cell, where a dive or a jump ends. */
const LAST_CELL = 2;

/**
 * A place to dive to, which no level removes. From a block that is in sight, its path takes two
 * kept cells in turn, on opposite sides of the pattern, so that there is carpet all around it.
 */
function targetOf(camera: Camera, stage: Stage): Pair<bigint> {
  const { pattern, depth } = stage.carpet;
  const bases = basesOf(pattern);
  const coarser =
    Math.log(Math.min(...stage.screen) / 4 / camera.cell) / Math.log(Math.max(...bases));
  const start = Math.max(0, camera.depth - Math.max(0, Math.floor(coarser)));
  const [near, block] = [carpetNear(camera, stage, middleOf(stage)), unitsAt(stage.carpet, start)];
  const central = nearestKept(
    pattern,
    both((axis) => (bases[axis] - 1) / 2),
  );
  const opposite = nearestKept(
    pattern,
    both((axis) => bases[axis] - 1 - central[axis]),
  );
  const units = unitsAt(stage.carpet, depth);
  return both((axis) => {
    let cell = near[axis] / block[axis];
    for (let level = start; level < depth; level++) {
      cell = cell * BigInt(bases[axis]) + BigInt((level % 2 ? opposite : central)[axis]);
    }
    return cell * units[axis] + units[axis] / 2n;
  });
}

/** A camera that draws this level, on the way down from another or on the way up to the top. */
export function atLevel(camera: Camera, stage: Stage, depth: number): Camera {
  const middle = middleOf(stage);
  const place = depth > camera.depth ? targetOf(camera, stage) : carpetNear(camera, stage, middle);
  const cell = Math.max(...basesOf(stage.carpet.pattern)) > LAST_CELL ? LAST_CELL : 1;
  return pin({ ...camera, depth, cell }, stage, place, middle);
}

/**
 * The camera at each moment of a dive, and whether it has arrived. The picture grows at an even
 * pace. But the path repeats, so the view `period` levels further on looks the same; ever more of
 * those are passed between frames, unseen, and the bottom is reached in a few seconds.
 */
export function diveFrom(
  camera: Camera,
  stage: Stage,
  period: number,
): (seconds: number) => [Camera, boolean] {
  const { depth, pattern } = stage.carpet;
  const place = targetOf(camera, stage);
  const [from, middle] = [pixelOf(camera, stage, place), middleOf(stage)];
  const flown = (DIVE_SECONDS * Math.log(GROWTH)) / Math.log(Math.max(...basesOf(pattern)));
  const skips = Math.max(0, Math.ceil((depth - camera.depth - flown) / period));

  return (seconds) => {
    const hurry =
      Math.min(Math.max(seconds - PLAIN_SECONDS, 0) / (DIVE_SECONDS - PLAIN_SECONDS), 1) ** 2;
    const grown = magnify(camera, stage, GROWTH ** Math.min(seconds, DIVE_SECONDS));
    const level = seconds < DIVE_SECONDS ? grown.depth + period * Math.floor(skips * hurry) : depth;
    const pull = Math.min(seconds / PLAIN_SECONDS, 1);
    const pixel = both((axis) => from[axis] + (middle[axis] - from[axis]) * pull * (2 - pull));
    return [pin({ ...grown, depth: Math.min(level, depth) }, stage, place, pixel), level >= depth];
  };
}
