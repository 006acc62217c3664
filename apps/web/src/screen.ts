import type { Pair } from './camera.js';

const inDevicePixels = (x: number, y: number): Pair => [
  Math.max(1, Math.round(x * devicePixelRatio)),
  Math.max(1, Math.round(y * devicePixelRatio)),
];

export function screenOf(canvas: HTMLElement): Pair {
  const { width, height } = canvas.getBoundingClientRect();
  return inDevicePixels(width, height);
}

/** Where the whole carpet goes: in the middle if that is clear, else beside or above the panel. */
export function freeArea(canvas: HTMLElement, panel: HTMLElement): [corner: Pair, size: Pair] {
  const { width, height } = canvas.getBoundingClientRect();
  const { top, right } = panel.getBoundingClientRect();
  if (right > width * 0.9) return [[0, 0], inDevicePixels(width, top)];
  const clear = width - 2 * right >= height * 0.95;
  return [inDevicePixels(right, 0), inDevicePixels(width - (clear ? 2 : 1) * right, height)];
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
