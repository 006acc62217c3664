import { both, type Pair } from '@carpet/core/internal';
import { clamp } from './camera.js';

export interface Gestures {
  /** Zoom by `factor`, and bring what is under `from` to `to`. */
  move(from: Pair, to: Pair, factor?: number): void;
  point(pixel?: Pair): void;
}

/** Turns the wheel, the mouse and fingers into gestures, in the canvas's own pixels. */
export function watchGestures(canvas: HTMLCanvasElement, on: Gestures): void {
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pair => [
    clientX * devicePixelRatio,
    clientY * devicePixelRatio,
  ];

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a trackpad comes as small turns with Ctrl. Some wheels count lines.
    const turn = event.deltaY * (event.deltaMode ? 32 : 1) * (event.ctrlKey ? 5 : 1);
    on.move(pixelOf(event), pixelOf(event), Math.exp(clamp(-turn / 400, -1, 1)));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('dblclick', (event) => on.move(pixelOf(event), pixelOf(event), 3));

  const pressed = new Map<number, Pair>();
  const grip = (): [middle: Pair, spread: number] => {
    const [a, b = a] = pressed.values();
    return [both((axis) => (a[axis] + b[axis]) / 2), Math.hypot(a[0] - b[0], a[1] - b[1]) || 1];
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    on.point(pixelOf(event));
  });
  canvas.addEventListener('pointermove', (event) => {
    on.point(pixelOf(event));
    if (!pressed.has(event.pointerId)) return;
    const [from, before] = grip();
    pressed.set(event.pointerId, pixelOf(event));
    const [to, after] = grip();
    on.move(from, to, after / before);
  });
  for (const end of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(end, (event) => pressed.delete(event.pointerId));
  }
  // A finger leaves when it lifts, and its cell should stay.
  canvas.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && on.point());
}
