import { words } from '@carpet/core/internal';
import { reuse } from '../bits/reuse.js';
import { speller } from '../bits/spell.js';
import { forecastRows } from '../job/cost.js';
import { type Batch, type Format, gather } from '../job/job.js';
import { checkBytes } from '../options/refuse.js';
import { type Body, spongeOf } from '../parts/body.js';
import { wayToCells } from '../parts/part.js';
import { rasterOf } from '../scene/frame.js';

/** NumPy booleans, True for filled: (height, width), or for a sponge (z, y, x). */
export const npy: Format = {
  traits: ['solid'],
  prepare(scene, { sponge }) {
    const raster = rasterOf(scene);
    const { width, height } = raster;
    const shape = sponge ? [height, height, width] : [height, width];
    const start = header(shape);
    const bytes = shape.reduce((cells, side) => cells * side);
    checkBytes(start.length + bytes, words`Use a smaller {depth}, or a {window}`);
    const body = sponge ? spongeOf(raster, wayToCells(scene)) : undefined;

    function* batches(): Generator<Batch> {
      yield forecastRows(scene, raster, bytes);
      yield { chunks: [start], done: 0 };
      const spell = speller([[0], [1]]);
      if (body) yield* gather(body.slices, (z) => sliceOf(body, z));
      else
        yield* gather(
          height,
          reuse(height, raster.rowKey, (y) => spell(raster.row(y), width, false)),
        );
    }
    return { width, height, batches: batches() };
  },
};

/** Version 1.0: a Python dictionary, padded so that the cells start at a multiple of 64 bytes. */
function header(shape: number[]): Uint8Array {
  const text = `{'descr': '|b1', 'fortran_order': False, 'shape': (${shape.join(', ')}), }`;
  const length = Math.ceil((text.length + 11) / 64) * 64 - 10;
  const whole = `\x93NUMPY\x01\x00${String.fromCharCode(length, 0)}${text.padEnd(length - 1)}\n`;
  return Uint8Array.from(whole, (character) => character.charCodeAt(0));
}

function sliceOf({ width, height, slice }: Body, z: number): Uint8Array {
  const [cells, rowAt] = [new Uint8Array(width * height), slice(z)];
  for (let y = 0, at = 0; y < height; y++, at += width) {
    const edges = rowAt(y);
    for (let i = 0; i < edges.length; i += 2) {
      for (let x = edges[i]; x < edges[i + 1]; x++) cells[at + x] = 1;
    }
  }
  return cells;
}
