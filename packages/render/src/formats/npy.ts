import { identify, reuse } from '../bits/reuse.js';
import { spread } from '../bits/spell.js';
import { forecast, forecastRows } from '../job/cost.js';
import { type Batch, type Format, gather } from '../job/job.js';
import { checkBytes } from '../options/refuse.js';
import { type Body, bodyOf, spongeOf } from '../parts/body.js';
import { wayToCells, wayToFewer } from '../parts/part.js';
import { rasterOf } from '../scene/frame.js';

/** NumPy booleans, True for filled: (height, width), or in three dimensions (z, y, x). */
export const npy: Format = {
  traits: ['sponge'],
  prepare(scene, { sponge }) {
    const raster = rasterOf(scene);
    const { width, height } = raster;
    const shape = sponge ? [height, height, width] : [height, width];
    const start = header(shape);
    const bytes = shape.reduce((cells, side) => cells * side);
    checkBytes(start.length + bytes, wayToFewer(scene));
    const body = sponge ? spongeOf(raster, wayToCells(scene)) : undefined;

    function* batches(): Generator<Batch> {
      yield forecastRows(scene, raster, bytes);
      if (body) return yield* arrayOf(body);
      yield { chunks: [start], done: 0 };
      const bytesOf = (y: number): Uint8Array => {
        const cells = new Uint8Array(width + 8);
        spread(raster.row(y), new DataView(cells.buffer), 0);
        return cells.subarray(0, width);
      };
      yield* gather(height, reuse(height, raster.rowKey, bytesOf));
    }
    return { width, height, batches: batches() };
  },
  solid: {
    traits: ['solid'],
    prepare(solid) {
      const body = bodyOf(solid);
      const fileBytes = body.width * body.height * body.slices;
      const work = { fileBytes, freshBytes: solid.keep < 1 ? 2 * fileBytes : 0 };
      return {
        width: body.width,
        height: body.height,
        checks: [forecast(work, wayToFewer(solid))],
        batches: arrayOf(body),
      };
    },
  },
};

/** Version 1.0: a Python dictionary, padded so that the cells start at a multiple of 64 bytes. */
function header(shape: number[]): Uint8Array {
  const text = `{'descr': '|b1', 'fortran_order': False, 'shape': (${shape.join(', ')}), }`;
  const length = Math.ceil((text.length + 11) / 64) * 64 - 10;
  const whole = `\x93NUMPY\x01\x00${String.fromCharCode(length, 0)}${text.padEnd(length - 1)}\n`;
  return Uint8Array.from(whole, (character) => character.charCodeAt(0));
}

function* arrayOf({ width, height, slices, slice }: Body): Generator<Batch> {
  yield { chunks: [header([slices, height, width])], done: 0 };
  yield* gather(slices, (z) => {
    const { row, rowKey } = slice(z);
    const cells = new Uint8Array(width * height + 8);
    const view = new DataView(cells.buffer);
    identify(height, rowKey).forEach((first, y) => {
      if (first < y) cells.copyWithin(y * width, first * width, (first + 1) * width);
      else spread(row(y), view, y * width);
    });
    return cells.subarray(0, -8);
  });
}
