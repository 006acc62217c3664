// Zooms that keep the carpet in sight.

import { both, type Pair } from '@carpet/core/internal';
import {
  type Camera,
  clamp,
  freeOf,
  magnify,
  middleOf,
  move,
  pin,
  pixelOf,
  type Stage,
  settle,
  sidesOf,
} from './camera.js';
import { carpetNear, nearestCell } from './sight.js';

/** How far the nearest carpet may drift from the pointer, as a share of the shorter side. */
const SLACK = 1 / 12;
/** At the last level, zooming stops with so many cells in sight, and not on one flat colour. */
const FEWEST_CELLS = 12;

/** A wheel or a pinch. It follows the pointer exactly, until that would lead into a hole. */
export function steer(camera: Camera, stage: Stage, from: Pair, to: Pair, wanted = 1): Camera {
  const { corner, size } = freeOf(stage);
  const isLast = camera.depth === stage.carpet.depth;
  // A shallow carpet has fewer cells than that, and may still fill the screen.
  const whole = Math.min(...sidesOf(stage.carpet).map((side, axis) => size[axis] / Number(side)));
  const largest = Math.max(Math.min(...size) / FEWEST_CELLS, whole);
  const factor = Math.min(wanted, isLast ? Math.max(1, largest / camera.cell) : Infinity);
  if (factor <= 1) return move(camera, stage, from, to, factor);
  const place = carpetNear(camera, stage, from);
  const at = pixelOf(camera, stage, place);
  const distance = Math.hypot(at[0] - from[0], at[1] - from[1]);
  const slack = Math.min(...size) * SLACK;
  if (distance * factor <= slack / 4) return move(camera, stage, from, to, factor);
  // Far carpet is drawn in a little at each turn, and near carpet may drift out to the slack.
  const spread = Math.min(factor, Math.max(slack / distance, factor ** -0.25));
  const pixel = both((axis) => {
    const drifted = to[axis] + (at[axis] - from[axis]) * spread;
    const [least, most] = [corner[axis] + slack / 4, corner[axis] + size[axis] - slack / 4];
    return clamp(drifted, least, most);
  });
  return settle(pin(magnify(camera, stage, factor), stage, place, pixel), stage, stage.free);
}

/** A button or a key, which has no pointer: it heads for the carpet nearest the middle. */
export function zoom(camera: Camera, stage: Stage, factor: number): Camera {
  const middle = middleOf(stage);
  return steer(camera, stage, middle, middle, factor);
}

export function isInSight(camera: Camera, stage: Stage): boolean {
  return nearestCell(camera, stage, middleOf(stage)) !== undefined;
}

/** The same scale, with the nearest carpet in the middle. */
export function find(camera: Camera, stage: Stage): Camera {
  const middle = middleOf(stage);
  return pin(camera, stage, carpetNear(camera, stage, middle), middle);
}
