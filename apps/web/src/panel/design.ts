import { Carpet } from '@carpet/core';
import type { Ink } from '../ink.js';
import type { State } from '../state.js';
import { createEditor } from './editor.js';
import { byId, onNumber } from './element.js';

/** The slider's stops. The first levels each change the picture; the rest only let you go further. */
const DEPTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, 100, 200, 500, 1000];

/** The controls for pattern, depth and colours. Returns the function that shows a state. */
export function createDesign(
  current: () => State,
  change: (part: Partial<State>) => void,
): (state: State, ink: Ink) => void {
  const showPattern = createEditor((pattern, afresh) => {
    const { carpet, camera } = current();
    change({ carpet: new Carpet(carpet.depth, pattern), camera: afresh ? undefined : camera });
  });

  const slider = byId('depth-slider');
  const setDepth = (depth: number): void =>
    change({ carpet: new Carpet(depth, current().carpet.pattern) });
  slider.max = `${DEPTHS.length - 1}`;
  slider.addEventListener('input', () => setDepth(DEPTHS[slider.valueAsNumber]));
  onNumber('depth', setDepth);

  for (const id of ['color', 'background']) {
    byId(id).addEventListener('input', () => change({ [id]: byId(id).value }));
  }
  byId('invert').addEventListener('change', () => change({ invert: byId('invert').checked }));

  return ({ carpet }, ink) => {
    showPattern(carpet.pattern);
    slider.valueAsNumber = DEPTHS.findIndex((depth) => depth >= carpet.depth);
    slider.setAttribute('aria-valuetext', `${carpet.depth}`);
    byId('depth').valueAsNumber = carpet.depth;
    // A colour field knows nothing of alpha.
    byId('color').value = ink.color.slice(0, 7);
    byId('background').value = ink.background.slice(0, 7);
    byId('invert').checked = ink.invert;
  };
}
