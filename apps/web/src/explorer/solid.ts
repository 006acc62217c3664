// The solid view: coarse at once, and sharp a moment later, in slices that leave the page free.
import { parseSolidPattern, Solid } from '@carpet/core';
import { both, type Pair } from '@carpet/core/internal';
import { anglesOf, paintingSolid } from '@carpet/render/internal';
import type { ImageOptions, ViewOptions } from '@carpet/render/web';
import { clamp, type Region } from './camera.js';
import type { Ink } from './ink.js';
import { DRILLED, patternText, type SolidChoice, type State } from './state.js';

const COARSE_SIDE = 128;
const REST_MS = 120;
const SLICE_MS = 12;

/** A solid, and how it is seen. */
export interface Sculpture {
  solid: Solid;
  /** Pattern text for the command. */
  text: string;
  options: ImageOptions & ViewOptions & { background: string };
}

/** It throws if the pattern cannot be drilled. */
export function sculptureOf({ carpet, solid }: State, ink: Ink): Sculpture | undefined {
  if (!solid) return undefined;
  const { name, ...view } = solid;
  const text = name === DRILLED ? patternText(carpet.pattern) : name;
  const { color, background, palette } = ink.options;
  const options = { ...view, color, background, palette };
  return { solid: new Solid(carpet.depth, parseSolidPattern(text)), text, options };
}

/** The angles after a drag of so many pixels of the page. */
export function turned(solid: SolidChoice, [across, down]: Pair): { turn: number; tilt: number } {
  const { turn, tilt } = anglesOf(solid);
  const tenths = (degrees: number): number => Math.round(degrees * 10) / 10;
  return {
    turn: tenths((turn - across / 4) % 360),
    tilt: tenths(clamp(tilt + down / 4, -90, 90)),
  };
}

/** Returns a function that draws a sculpture in an area, or with none, stops drawing. */
export function sculptOn(
  canvas: HTMLCanvasElement,
): (sculpture: Sculpture | undefined, screen: Pair, area: Region) => void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const sketch = document.createElement('canvas');
  let timer = 0;

  return (sculpture, [width, height], { corner, size }) => {
    clearTimeout(timer);
    canvas.ariaBusy = sculpture ? 'true' : null;
    if (!sculpture) return;
    const { solid, options } = sculpture;
    const side = Math.min(...size);
    const [left, top] = both((axis) => Math.round(corner[axis] + (size[axis] - side) / 2));

    const coarse = new ImageData(COARSE_SIDE, COARSE_SIDE);
    for (const _ of paintingSolid(solid, { ...options, width: COARSE_SIDE }, coarse.data));
    Object.assign(sketch, { width: COARSE_SIDE, height: COARSE_SIDE })
      .getContext('2d')
      ?.putImageData(coarse, 0, 0);
    Object.assign(canvas, { width, height });
    context.fillStyle = options.background;
    context.fillRect(0, 0, width, height);
    context.clearRect(left, top, side, side);
    context.drawImage(sketch, left, top, side, side);

    timer = window.setTimeout(() => {
      const sharp = new ImageData(side, side);
      const rows = paintingSolid(solid, { ...options, width: side }, sharp.data);
      const work = (): void => {
        for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
          if (!rows.next().done) continue;
          context.putImageData(sharp, left, top);
          canvas.ariaBusy = null;
          return;
        }
        timer = window.setTimeout(work);
      };
      work();
    }, REST_MS);
  };
}
