import type { Ink } from './ink.js';
import { paint } from './paint/paint.js';
import type { View } from './view.js';

/** Returns a function that draws a view on the canvas, and says whether it has a filled cell. */
export function drawOn(canvas: HTMLCanvasElement): (view: View, ink: Ink) => boolean {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let image: ImageData | undefined;
  return (view, { invert, palette }) => {
    const [width, height] = view.spans.map((span) => span.pixels);
    if (image?.width !== width || image.height !== height) {
      Object.assign(canvas, { width, height });
      image = new ImageData(width, height);
    }
    const anyFilled = paint(view, invert, palette, new Int32Array(image.data.buffer));
    context.putImageData(image, 0, 0);
    return anyFilled;
  };
}
