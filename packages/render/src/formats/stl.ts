import type { Solid } from '@carpet/core';
import { forecast } from '../job/cost.js';
import { type Batch, type Format, type Job, PAUSE } from '../job/job.js';
import type { Settings } from '../options/table.js';
import { adviseOn } from '../parts/advice.js';
import { facets, placer, type Triple } from '../parts/facets.js';
import { type Faces, mesh, SQUARES } from '../parts/mesh.js';
import { type Model, modelOf, wayToFewer } from '../parts/part.js';
import type { Scene } from '../scene/scene.js';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const FACE_BYTES = 2 * TRIANGLE_BYTES;
const MOST_FACES = Math.floor((2 ** 32 - HEADER_BYTES) / FACE_BYTES);
const BATCH_BYTES = 5000 * FACE_BYTES;

/** Binary STL, in millimetres: a plate that lies on z = 0, a sponge or a solid. */
export const stl: Format = {
  traits: ['part', 'plate', 'sponge'],
  prepare,
  solid: { traits: ['solid', 'part', 'mesh'], prepare },
};

function prepare(scene: Scene | Solid, settings: Settings): Job {
  // A half needs room for the triangles of its cut.
  const limit = {
    faces: settings.half ? 0.75 * MOST_FACES : MOST_FACES,
    of: 'this STL',
    is: '4 GiB',
  };
  const model = modelOf(scene, settings, limit);
  const { body, faces } = model;

  function* batches(): Generator<Batch> {
    // The file starts with this count, so it cannot wait.
    let count = body.isHalf ? 0 : 2 * faces;
    const add = ({ length }: Triple[]): void => {
      count += length - 2;
    };
    if (body.isHalf) for (const _ of facets(body, add)) yield PAUSE;
    const header = new Uint8Array(HEADER_BYTES);
    new TextEncoder().encodeInto('Carpet, in millimetres', header);
    new DataView(header.buffer).setUint32(80, count, true);
    yield { chunks: [header], done: 0 };
    yield* body.isHalf ? polygons(model) : squares(model);
  }
  function* checks(): Generator<Batch> {
    const work = { faces, spongeRows: body.height * body.slices, fileBytes: faces * FACE_BYTES };
    yield forecast(work, wayToFewer(scene));
    yield* adviseOn(model);
  }
  return { width: body.width, height: body.height, checks: checks(), batches: batches() };
}

/** Any surface, as a fan of triangles for each facet. */
function* polygons({ body, cell, slice }: Model): Generator<Batch> {
  const place = placer(body, cell, slice);
  let numbers: number[] = [];
  const write = (corners: Triple[], at: Triple): void => {
    const points = corners.map((corner) => place(corner, at));
    const normal = normalOf(points);
    for (let i = 2; i < points.length; i++)
      numbers.push(...normal, ...points[0], ...points[i - 1], ...points[i]);
  };
  for (const done of facets(body, write)) {
    const view = new DataView(new ArrayBuffer((numbers.length / 12) * TRIANGLE_BYTES));
    for (let i = 0; i < numbers.length; i++)
      view.setFloat32(4 * i + 2 * Math.floor(i / 12), numbers[i], true);
    yield { chunks: numbers.length > 0 ? [new Uint8Array(view.buffer)] : [], done };
    numbers = [];
  }
}

function normalOf([a, b, c]: Triple[]): number[] {
  const cross = [1, 2, 0].map((i) => {
    const j = (i + 1) % 3;
    return (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
  });
  const length = Math.hypot(...cross);
  return cross.map((value) => value / length);
}

const NORMALS = ['-00', '+00', '0+0', '0-0', '00-', '00+'];

/** A face's numbers are the near and far x, y and z of its cell, and then these. */
const SIGNS: Record<string, number> = { 0: 6, '+': 7, '-': 8 };

/** The same for whole cells, many times as fast. */
function* squares({ body, cell, slice }: Model): Generator<Batch> {
  // A face is its template with the coordinates filled in, where each word says which it takes.
  const templates = SQUARES.map((square, side) => {
    const corners = square.split(' ');
    const signs = [...NORMALS[side]].map((sign) => SIGNS[sign]);
    const triangle = (picks: number[]): number[] => [
      ...signs,
      ...picks.flatMap((pick) => [...corners[pick]].map((far, axis) => 2 * axis + Number(far))),
    ];
    return Uint8Array.from([...triangle([0, 1, 2]), ...triangle([0, 2, 3])]);
  });
  const values = Float32Array.of(0, 0, 0, 0, 0, 0, 0, 1, -1);
  const bits = new Int32Array(values.buffer);
  let full: Uint8Array[] = [];
  let view = new DataView(new ArrayBuffer(BATCH_BYTES));
  let at = 0;

  const write: Faces = (side, from, to, y, z) => {
    const template = templates[side];
    values[2] = (body.height - y - 1) * cell;
    values[3] = (body.height - y) * cell;
    values[4] = z * slice;
    values[5] = (z + 1) * slice;
    for (let x = from; x < to; x++) {
      values[0] = x * cell;
      values[1] = (x + 1) * cell;
      for (
        let i = 0, first = at, second = at + TRIANGLE_BYTES;
        i < 12;
        i++, first += 4, second += 4
      ) {
        view.setInt32(first, bits[template[i]], true);
        view.setInt32(second, bits[template[i + 12]], true);
      }
      at += FACE_BYTES;
      if (at < BATCH_BYTES) continue;
      full.push(new Uint8Array(view.buffer));
      view = new DataView(new ArrayBuffer(BATCH_BYTES));
      at = 0;
    }
  };
  for (const done of mesh(body, write)) {
    yield { chunks: full, done };
    full = [];
  }
  yield { chunks: [new Uint8Array(view.buffer, 0, at)], done: 1 };
}
