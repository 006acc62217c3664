import type { Solid } from '@carpet/core';
import type { Batch, Format, Job } from '../job/job.js';
import type { Settings } from '../options/table.js';
import { jobOf } from '../parts/advice.js';
import { type Facets, facets, shapesOf, stepsTo } from '../parts/facets.js';
import { type Model, modelOf } from '../parts/part.js';
import type { Scene } from '../scene/scene.js';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const LIMIT = {
  triangles: Math.floor((2 ** 32 - HEADER_BYTES) / TRIANGLE_BYTES),
  of: 'this STL',
  is: '4 GiB',
};
const BATCH_BYTES = 10_000 * TRIANGLE_BYTES;

/** Binary STL, in millimetres: a plate that lies on z = 0, a sponge or a solid. */
export const stl: Format = {
  traits: ['part', 'plate', 'sponge'],
  prepare,
  solid: { traits: ['solid', 'part', 'mesh'], prepare },
};

function prepare(scene: Scene | Solid, settings: Settings): Job {
  const model = modelOf(scene, settings, LIMIT);
  return jobOf(
    model,
    ({ faces, triangles }) => ({ faces, fileBytes: triangles * TRIANGLE_BYTES }),
    batchesOf(model),
  );
}

const bitsOf = (numbers: number[]): Int32Array => new Int32Array(Float32Array.from(numbers).buffer);

function normalOf([a, b, c]: number[][]): number[] {
  const cross = [1, 2, 0].map((i) => {
    const j = (i + 1) % 3;
    return (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
  });
  // Adding 0 turns -0 into 0.
  return cross.map((value) => value / Math.hypot(...cross) + 0);
}

function* batchesOf({ body, gauges, tally }: Model): Generator<Batch> {
  const header = new Uint8Array(HEADER_BYTES);
  new TextEncoder().encodeInto('Carpet, in millimetres', header);
  new DataView(header.buffer).setUint32(80, tally.triangles, true);
  yield { chunks: [header], done: 0 };

  // Every coordinate is worked out once. A shape is a fan of triangles, each a normal and nine steps.
  const [xs, ys, zs] = gauges.map(({ rates, start, lengthOf }) => {
    const most =
      start +
      2 *
        [body.width, body.height, body.slices].reduce(
          (sum, side, i) => sum + side * Math.max(rates[i], 0),
          0,
        );
    return bitsOf(Array.from({ length: most + 1 }, (_, steps) => lengthOf(steps)));
  });
  const fans = shapesOf().map((corners) => {
    const steps = corners.map((corner) => gauges.map((gauge) => stepsTo(gauge, ...corner)));
    const points = steps.map((point) => point.map((count, axis) => gauges[axis].lengthOf(count)));
    return Int32Array.from(
      steps
        .slice(2)
        .flatMap((last, i) => [...bitsOf(normalOf(points)), ...steps[0], ...steps[i + 1], ...last]),
    );
  });
  const [across, along, up] = gauges;
  const [du, dv, dw] = gauges.map(({ rates }) => 2 * rates[0]);
  // A run is written whole, so a batch has room for one more row of triangles.
  const fresh = (): DataView<ArrayBuffer> =>
    new DataView(new ArrayBuffer(BATCH_BYTES + (2 * body.width + 4) * TRIANGLE_BYTES));
  let [full, batch, filled] = [[] as Uint8Array[], fresh(), 0];

  const write: Facets = (shape, from, to, y, z) => {
    const fan = fans[shape];
    const view = batch;
    let at = filled;
    let u = across.start + 2 * stepsTo(across, from, y, z);
    let v = along.start + 2 * stepsTo(along, from, y, z);
    let w = up.start + 2 * stepsTo(up, from, y, z);
    for (let x = from; x < to; x++, u += du, v += dv, w += dw) {
      for (let i = 0; i < fan.length; at += 2) {
        view.setInt32(at, fan[i++], true);
        view.setInt32(at + 4, fan[i++], true);
        view.setInt32(at + 8, fan[i++], true);
        at += 12;
        for (let corner = 0; corner < 3; corner++, at += 12) {
          view.setInt32(at, xs[u + fan[i++]], true);
          view.setInt32(at + 4, ys[v + fan[i++]], true);
          view.setInt32(at + 8, zs[w + fan[i++]], true);
        }
      }
    }
    filled = at;
    if (filled < BATCH_BYTES) return;
    full.push(new Uint8Array(batch.buffer, 0, filled));
    [batch, filled] = [fresh(), 0];
  };
  for (const done of facets(body, write)) {
    yield { chunks: full, done };
    full = [];
  }
  yield { chunks: [new Uint8Array(batch.buffer, 0, filled)], done: 1 };
}
