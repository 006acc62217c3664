// mesher.cjs SIZE FILE: the sponge as a binary STL, with two triangles for each exposed face, and no checks.
const fs: typeof import('node:fs') = require('node:fs');

const [size, file] = [Number(process.argv[2]), process.argv[3]];
const isKept = (a: number, b: number): boolean =>
  a === 0 || (!(a % 3 === 1 && b % 3 === 1) && isKept(Math.floor(a / 3), Math.floor(b / 3)));
const carpet = Uint8Array.from({ length: size * size }, (_, i) =>
  Number(isKept(Math.floor(i / size), i % size)),
);
const isFilled = (x: number, y: number, z: number): boolean =>
  Math.min(x, y, z) >= 0 &&
  Math.max(x, y, z) < size &&
  !!(carpet[x * size + y] & carpet[x * size + z] & carpet[y * size + z]);

const stl = Buffer.alloc(84 + 600 * 20 ** Math.round(Math.log(size) / Math.log(3)));
const view = new DataView(stl.buffer, stl.byteOffset);
const CORNERS = [
  [0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1],
  [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1],
];
let at = 84;

function face(cell: number[], axis: number, far: number): void {
  for (let corner = 0; corner < 6; corner++) {
    if (corner % 3 === 0) {
      view.setFloat32(at + 4 * axis, 2 * far - 1, true);
      at += 12;
    }
    for (let i = 0; i < 3; i++) {
      const own = (axis + i) % 3;
      view.setFloat32(at + 4 * own, cell[own] + (i ? CORNERS[far][2 * corner + i - 1] : far), true);
    }
    at += corner % 3 === 2 ? 14 : 12;
  }
}

for (let z = 0; z < size; z++)
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++)
      for (let side = 0; side < 6 && isFilled(x, y, z); side++) {
        const [axis, step] = [side >> 1, 2 * (side & 1) - 1];
        if (
          !isFilled(axis === 0 ? x + step : x, axis === 1 ? y + step : y, axis === 2 ? z + step : z)
        )
          face([x, y, z], axis, side & 1);
      }
stl.writeUInt32LE((at - 84) / 50, 80);
fs.writeFileSync(file, stl.subarray(0, at));
