import { both } from '@carpet/core/internal';
import { paintView } from '@carpet/render/internal';
import type { Ink } from './ink.js';
import { rectOf, type View } from './view.js';

/** A view as RGBA, by the same code that draws a PNG. */
export function paint(view: View, { options }: Ink, data: Uint8ClampedArray): void {
  const [across, down] = both((axis) => {
    const { pixels, offset, count, cell } = view.spans[axis];
    return { size: pixels, offset, length: count * cell };
  });
  paintView(view.carpet, { ...options, window: rectOf(view) }, [across, down], data);
}

/** Returns a function that draws a view on the canvas. */
export function drawOn(canvas: HTMLCanvasElement): (view: View, ink: Ink) => void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let image: ImageData | undefined;
  return (view, ink) => {
    const [width, height] = view.spans.map((span) => span.pixels);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
    paint(view, ink, image.data);
    context.putImageData(image, 0, 0);
  };
}
