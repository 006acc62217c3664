// Checks every contestant's output against the digit rule, with none of the product's code.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createInflate } from 'node:zlib';
import sharp from 'sharp';

// Every contestant writes to the same name.
sharp.cache(false);

export type Verify = (file: string) => Promise<void>;

/** A square picture. The pattern's hole is some of its columns crossed with some of its rows. */
export interface Shape {
  size: number;
  base?: number;
  holeColumns?: number[];
  holeRows?: number[];
  corner?: bigint;
  margin?: number;
  scale?: number;
}

/** Maps each row, as 1 for filled and 0 for empty, through `encode`. */
function rowsOf(
  shape: Shape,
  encode: (cells: Uint8Array) => Buffer,
): [number, (y: number) => Buffer] {
  const {
    size,
    base = 3,
    holeColumns = [1],
    holeRows = holeColumns,
    corner = 0n,
    margin = 0,
    scale = 1,
  } = shape;
  const side = (size + 2 * margin) * scale;
  // A bit for each digit that is in the hole; the deep window has only one such digit past 30.
  const masks = (hole: number[]): Int32Array =>
    Int32Array.from({ length: side }, (_, pixel) => {
      const cell = Math.floor(pixel / scale) - margin;
      if (cell < 0 || cell >= size) return -1;
      let [mask, rest] = [0, corner + BigInt(cell)];
      for (let i = 0; rest > 0n || base ** i < size; i++, rest /= BigInt(base)) {
        if (hole.includes(Number(rest % BigInt(base)))) mask |= 1 << Math.min(i, 30);
      }
      return mask;
    });
  const [xs, ys] = [masks(holeColumns), masks(holeRows)];
  const cache = new Map<number, Buffer>();
  const cells = new Uint8Array(side);
  const draw = (mask: number): Buffer => {
    for (let x = 0; x < side; x++) cells[x] = Number((xs[x] | mask) >= 0 && !(xs[x] & mask));
    const row = encode(cells);
    if (cache.size < 2048) cache.set(mask, row);
    return row;
  };
  return [side, (y) => cache.get(ys[y]) ?? draw(ys[y])];
}

export const isText =
  (shape: Shape): Verify =>
  async (file) => {
    const spell = (cells: Uint8Array): Buffer =>
      Buffer.concat([cells.map((cell) => (cell ? 42 : 32)), Buffer.from('\n')]);
    const [side, row] = rowsOf(shape, spell);
    assert.equal(fs.statSync(file).size, side * (side + 1));
    const [fd, line] = [fs.openSync(file, 'r'), Buffer.alloc(side + 1)];
    for (let y = 0; y < side; y++) {
      fs.readSync(fd, line);
      assert(line.equals(row(y)), `line ${y} is wrong`);
    }
    fs.closeSync(fd);
  };

/** Reads a 1-bit grey PNG as a stream, since no library opens the largest. */
export const isPng =
  (shape: Shape): Verify =>
  async (file) => {
    const [side, row] = rowsOf(shape, (cells) => {
      const bytes = Buffer.alloc((cells.length + 7) >> 3);
      for (let x = 0; x < cells.length; x++) bytes[x >> 3] |= (cells[x] ^ 1) << (7 - (x & 7));
      return bytes;
    });
    const png = fs.readFileSync(file);
    assert.deepEqual(
      [png.readUInt32BE(16), png.readUInt32BE(20), png[24], png[25]],
      [side, side, 1, 0],
    );
    const inflate = createInflate({ chunkSize: 2 ** 20 });
    for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
      const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
      if (png.toString('latin1', at + 4, at + 8) === 'IDAT') inflate.write(data);
    }
    const stride = (side + 7) >> 3;
    let [pending, above, y]: [Buffer, Buffer, number] = [Buffer.alloc(0), Buffer.alloc(stride), 0];
    for await (const chunk of inflate.end()) {
      for (pending = Buffer.concat([pending, chunk]); pending.length > stride; y++) {
        above = unfilter(pending[0], pending.subarray(1, stride + 1), above);
        const padding = (above[stride - 1] ^ row(y)[stride - 1]) >> (-side & 7);
        assert(
          !padding && above.subarray(0, -1).equals(row(y).subarray(0, -1)),
          `row ${y} is wrong`,
        );
        pending = pending.subarray(stride + 1);
      }
    }
    assert.equal(y, side);
  };

function unfilter(filter: number, line: Buffer, above: Buffer): Buffer {
  for (let i = 0; filter > 0 && i < line.length; i++) {
    const [left, up, corner] = [i && line[i - 1], above[i], i && above[i - 1]];
    if (filter < 4) line[i] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    else {
      const [a, b, c] = [
        Math.abs(up - corner),
        Math.abs(left - corner),
        Math.abs(left + up - 2 * corner),
      ];
      line[i] += a <= b && a <= c ? left : b <= c ? up : corner;
    }
  }
  return line;
}

/** Resamplers differ pixel by pixel, but all keep the size and the share that is filled. */
export const isShrunk =
  (depth: number, width: number): Verify =>
  async (file) => {
    const [size, { channels }] = [await sharp(file).metadata(), await sharp(file).stats()];
    assert.deepEqual([size.width, size.height], [width, width]);
    assert(Math.abs(channels[0].mean - 255 * (1 - (8 / 9) ** depth)) < 2, 'the mean grey is wrong');
  };

export const hasBytes =
  (bytes: number): Verify =>
  async (file) =>
    assert.equal(fs.statSync(file).size, bytes);

/** The tests check such pictures in every pixel. This only shows that the right one was made. */
export const hasCentre =
  ([width, height]: number[], color: number[]): Verify =>
  async (file) => {
    const image = sharp(file, { limitInputPixels: false });
    const size = await image.metadata();
    const middle = { left: width >> 1, top: height >> 1, width: 1, height: 1 };
    const pixel = await image.extract(middle).toColourspace('srgb').removeAlpha().raw().toBuffer();
    assert.deepEqual([size.width, size.height, ...pixel], [width, height, ...color]);
  };

export const hasFrames =
  (count: number): Verify =>
  async (file) =>
    assert.equal((await sharp(file).metadata()).pages, count);

export const hasText =
  (text: string): Verify =>
  async (file) =>
    assert(fs.readFileSync(file, 'latin1').includes(text), `it does not hold ${text}`);

/** Sums the signed volume under each triangle of a binary STL. */
export const hasVolume =
  (volume: number): Verify =>
  async (file) => {
    const [fd, part] = [fs.openSync(file, 'r'), Buffer.alloc(50 * 2 ** 14)];
    let sum = 0;
    for (let position = 84, read = 1; read > 0; position += read) {
      read = fs.readSync(fd, part, 0, part.length, position);
      for (let at = 12; at < read; at += 50) {
        const value = (index: number): number => part.readFloatLE(at + 4 * index);
        const area =
          (value(3) - value(0)) * (value(7) - value(1)) -
          (value(6) - value(0)) * (value(4) - value(1));
        sum += (area * (value(2) + value(5) + value(8))) / 6;
      }
    }
    fs.closeSync(fd);
    assert.equal(Math.round(sum), volume);
  };

/** One random carpet is within a factor of two of the mean share, all but surely. */
export const hasShare =
  (size: number, share: number): Verify =>
  async (file) => {
    const image = sharp(file, { limitInputPixels: false });
    const [{ width }, { channels }] = [await image.metadata(), await image.stats()];
    assert.equal(width, size);
    assert(Math.abs(Math.log2((1 - channels[0].mean / 255) / share)) < 1, 'the mean grey is wrong');
  };
