// What must be known of a part before it is written: its faces, its triangles and its size.
import type { Body } from './body.js';
import {
  CUT,
  type Facets,
  facets,
  type Gauge,
  shapesOf,
  sideOf,
  stepsTo,
  type Triple,
} from './facets.js';

export interface Tally {
  faces: number;
  triangles: number;
  /** Of the box round it, in millimetres. */
  size(): Triple;
}

/** The tally grows as the work is taken, which pauses with the share that is done. */
export function tallyOf(body: Body, gauges: Gauge[]): [Tally, Generator<number>] {
  const shapes = shapesOf();
  const [least, most] = [Infinity, -Infinity].map((start) => gauges.map(() => start));
  const [nearest, furthest] = [Math.min, Math.max].map((end) =>
    gauges.map((gauge) =>
      shapes.map((corners) => end(...corners.map((corner) => stepsTo(gauge, ...corner)))),
    ),
  );
  const tally: Tally = {
    faces: 0,
    triangles: 0,
    size: () =>
      gauges.map(({ lengthOf }, axis) => lengthOf(Math.max(0, most[axis] - least[axis]))) as Triple,
  };
  const add: Facets = (shape, from, to, y, z) => {
    if (shapes[shape].length === 0) return;
    tally.faces += to - from;
    tally.triangles += (to - from) * (shapes[shape].length - 2);
    // A run reaches furthest at its ends.
    if (sideOf(shape) > 1 && sideOf(shape) !== CUT) return;
    for (let axis = 0; axis < 3; axis++) {
      const first = 2 * stepsTo(gauges[axis], from, y, z);
      const along = 2 * gauges[axis].rates[0] * (to - 1 - from);
      least[axis] = Math.min(least[axis], first + Math.min(along, 0) + nearest[axis][shape]);
      most[axis] = Math.max(most[axis], first + Math.max(along, 0) + furthest[axis][shape]);
    }
  };
  return [tally, facets(body, add)];
}

/** To three figures, or to a tenth of a millimetre if that is finer. */
export function sizeInWords(millimetres: number[] = []): string | undefined {
  const sides = millimetres.map((side) =>
    Number(side < 100 ? side.toPrecision(3) : side.toFixed(1)),
  );
  return sides.some(Boolean) ? `the part is ${sides.join(' × ')} mm.` : undefined;
}
