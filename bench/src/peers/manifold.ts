// manifold.js SIZE FILE: drills a cube with a CAD kernel, and saves the sponge as a binary STL.
import fs from 'node:fs';
import Module from 'manifold-3d';

const [size, file] = [Number(process.argv[2]), process.argv[3]];
const wasm = await Module();
wasm.setup();
const { Manifold, CrossSection } = wasm;

const holes: [number, number][][] = [];
function drill(x: number, y: number, side: number): void {
  if (side === 1) return;
  const third = side / 3;
  const [near, far] = [third, 2 * third];
  holes.push([
    [x + near, y + near],
    [x + far, y + near],
    [x + far, y + far],
    [x + near, y + far],
  ]);
  for (const block of [0, 1, 2, 3, 5, 6, 7, 8])
    drill(x + (block % 3) * third, y + Math.floor(block / 3) * third, third);
}
drill(-size / 2, -size / 2, size);

const drills = new CrossSection(holes).extrude(size + 2, 0, 0, [1, 1], true);
const sponge = Manifold.difference([
  Manifold.cube(size, true),
  drills,
  drills.rotate([90, 0, 0]),
  drills.rotate([0, 90, 0]),
]);
const { triVerts, vertProperties, numProp, numTri } = sponge.getMesh();
const stl = Buffer.alloc(84 + 50 * numTri);
stl.writeUInt32LE(numTri, 80);
for (let i = 0; i < 9 * numTri; i++) {
  const value = vertProperties[triVerts[Math.floor(i / 3)] * numProp + (i % 3)];
  stl.writeFloatLE(value, 96 + 50 * Math.floor(i / 9) + 4 * (i % 9));
}
fs.writeFileSync(file, stl);
