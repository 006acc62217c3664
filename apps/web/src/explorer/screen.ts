import type { Pair } from '@carpet/core/internal';
import type { Region } from './camera.js';

const inDevicePixels = (x: number, y: number): Pair => [
  Math.max(1, Math.round(x * devicePixelRatio)),
  Math.max(1, Math.round(y * devicePixelRatio)),
];

export function screenOf(canvas: HTMLElement): Pair {
  const { width, height } = canvas.getBoundingClientRect();
  return inDevicePixels(width, height);
}

/** What the panel leaves free: above it, or beside it. */
export function freeArea(canvas: HTMLElement, panel: HTMLElement): Region {
  const { width, height } = canvas.getBoundingClientRect();
  const { top, right } = panel.getBoundingClientRect();
  if (right > width * 0.9) return { corner: [0, 0], size: inDevicePixels(width, top) };
  return { corner: [inDevicePixels(right, 0)[0], 0], size: inDevicePixels(width - right, height) };
}

/** Where the whole carpet goes: in the middle of the screen, if the panel leaves that clear. */
export function homeArea({ corner, size }: Region): Region {
  const isClear = size[0] - corner[0] >= size[1] * 0.95;
  const width = isClear ? size[0] - corner[0] : size[0];
  // On a wide screen, the numbers lie over the bottom right corner.
  const facts = document.getElementById('facts') as HTMLElement;
  const isOver = getComputedStyle(facts).position === 'fixed';
  const room = isOver
    ? inDevicePixels(facts.getBoundingClientRect().left, 0)[0] - corner[0]
    : width;
  return { corner, size: [Math.min(width, room), size[1]] };
}

/** Calls back when an element is resized, or the window moves to a screen of another density. */
export function watchScreen(elements: HTMLElement[], changed: () => void): void {
  const observer = new ResizeObserver(changed);
  for (const element of elements) observer.observe(element);
  const watchDensity = (): void => {
    changed();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', watchDensity, { once: true });
  };
  watchDensity();
}
