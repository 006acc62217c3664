import type { Pair } from '@carpet/core/internal';

export const ZOOM_STEP = 1.5;

export interface Keys {
  /** By so many pixels of the page. */
  pan(by: Pair): void;
  zoom(factor: number): void;
  reset(): void;
  /** Takes the way on that the panel offers. */
  proceed(): void;
  travel(by: -1 | 1): void;
}

const ARROWS: Record<string, Pair> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOMS: Record<string, number> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  _: 1 / ZOOM_STEP,
};

/** Keys work wherever the focus is, unless the control there has a use for them. */
export function watchKeys(on: Keys): void {
  document.addEventListener('keydown', (event) => {
    const { key, target, shiftKey, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (defaultPrevented || altKey) return;
    const isIn = (selector: string): boolean =>
      target instanceof Element && target.matches(selector);
    const takesArrows = isIn('select, [type=number], [type=range]');
    const step = shiftKey ? 4 : 64;

    // A field has its own undo, and a minus there is part of a number.
    if (isIn('[type=number]') && (ctrlKey || metaKey || key === '-')) return;
    if (key === 'Enter' && isIn('canvas, body')) on.proceed();
    else if (ctrlKey || metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      on.travel(shiftKey || /y/i.test(key) ? 1 : -1);
    } else if (key in ZOOMS) on.zoom(ZOOMS[key]);
    else if (key in ARROWS && !takesArrows) on.pan([ARROWS[key][0] * step, ARROWS[key][1] * step]);
    else if ((key === '0' && !isIn('[type=number]')) || (key === 'Home' && !takesArrows))
      on.reset();
    else return;
    event.preventDefault();
  });
}
