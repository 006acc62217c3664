import { words } from '@carpet/core/internal';
import { forecast } from '../job/cost.js';
import type { Batch, Format } from '../job/job.js';
import { checkInches, MM_AN_INCH } from '../options/length.js';
import { clash, tooLarge } from '../options/refuse.js';
import { adviseOn } from '../parts/advice.js';
import { type Body, plateOf, spongeOf } from '../parts/body.js';
import { countFaces, type Faces, mesh } from '../parts/mesh.js';
import { cellOf, wayToCells } from '../parts/part.js';
import { cellsOf } from '../scene/frame.js';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const FACE_BYTES = 2 * TRIANGLE_BYTES;
const MOST_FACES = Math.floor((2 ** 32 - HEADER_BYTES) / FACE_BYTES);
const BATCH_BYTES = 5000 * FACE_BYTES;
const THICKNESS_MM = 3;

/** Binary STL, in millimetres: a plate that lies on z = 0, or a sponge. */
export const stl: Format = {
  traits: ['part', 'plate', 'solid'],
  prepare(scene, settings) {
    const cell = cellOf(scene, settings);
    const raster = cellsOf(scene);
    const body = settings.sponge ? spongeOf(raster, wayToCells(scene)) : plateOf(raster);
    const inches = settings.thickness?.inches;
    const slice = settings.sponge
      ? cell
      : inches
        ? checkInches('thickness', inches) * MM_AN_INCH
        : THICKNESS_MM;
    // The file starts with this count, so it cannot wait.
    const faces = countFaces(body, MOST_FACES);
    if (faces > MOST_FACES)
      tooLarge('this STL', '4 GiB', words`Use a smaller {depth}, or a {window}`);
    if (faces === 0)
      clash('window', words`there is no filled cell here to make a part of. ${wayToCells(scene)}.`);

    function* batches(): Generator<Batch> {
      const header = new Uint8Array(HEADER_BYTES);
      new TextEncoder().encodeInto('Carpet, in millimetres', header);
      new DataView(header.buffer).setUint32(80, 2 * faces, true);
      yield { chunks: [header], done: 0 };
      yield* triangles(body, cell, slice);
    }
    function* checks(): Generator<Batch> {
      const work = {
        faces,
        spongeRows: body.height * body.slices,
        fileBytes: faces * FACE_BYTES,
      };
      yield forecast(work, words`Use a smaller {depth}, or a {window}`);
      yield* adviseOn({ scene, cell, body });
    }
    return {
      width: raster.width,
      height: raster.height,
      checks: checks(),
      batches: batches(),
    };
  },
};

/**
 * For each side: its normal, and its corners on a unit cube, anticlockwise from outside. The
 * picture's y runs down and the file's runs up, so the side against y faces +Y.
 */
const SIDES = [
  ['-00', '000 001 011 010'],
  ['+00', '100 110 111 101'],
  ['0+0', '010 011 111 110'],
  ['0-0', '000 100 101 001'],
  ['00-', '000 010 110 100'],
  ['00+', '001 101 111 011'],
];

/** A face's numbers are the near and far x, y and z of its cell, and then these. */
const SIGNS: Record<string, number> = { 0: 6, '+': 7, '-': 8 };

function* triangles(body: Body, cell: number, slice: number): Generator<Batch> {
  // A face is its template with the coordinates filled in, where each word says which it takes.
  const templates = SIDES.map(([normal, square]) => {
    const corners = square.split(' ');
    const signs = [...normal].map((sign) => SIGNS[sign]);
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
