import { limits } from '@carpet/core';
import type { Camera, Stage } from '../camera.js';
import { isInSight } from '../steer.js';
import { byId, setText, showNumber } from './element.js';

/** The one press that leads on from a dead end. */
export type WayOn = 'find' | 'deeper' | 'reset';

const LABELS: Record<WayOn, string> = {
  find: 'Find carpet',
  deeper: 'Go deeper',
  reset: 'To the top',
};

/** Shows the level, and a word on what is left below. Returns the way on, if one is needed. */
export function showLevel(camera: Camera, stage: Stage, isHome: boolean): WayOn | undefined {
  const [hint, way] = hintFor(camera, stage, isHome);
  showNumber('level', camera.depth);
  setText('drawn', hint);
  byId('way-on').hidden = !way;
  if (way) setText('way-on', LABELS[way]);
  return way;
}

function hintFor(camera: Camera, stage: Stage, isHome: boolean): [string, WayOn?] {
  const { pattern, depth } = stage.carpet;
  if (!isHome && !isInSight(camera, stage))
    return ['This is inside a hole, or off the carpet.', 'find'];
  if (!isHome && !pattern.join('').includes('.')) return ['This pattern has no holes.', 'reset'];
  if (camera.depth < depth) return [`Drawn to level ${camera.depth}. Zoom in for more.`];
  if (isHome) return ['Every level is drawn.'];
  return depth < limits.depth
    ? [`Level ${depth} is the last of this depth.`, 'deeper']
    : [`Level ${depth} is the bottom.`, 'reset'];
}
