// Shares vertices so that the surface is manifold by its indices: two triangles at each edge, and
// one fan round each vertex. Where cells meet only at an edge or a point, each has its own vertex.
import { type Edges, holds, NO_EDGES } from '../bits/runs.js';
import { type Body, rowsOf } from './body.js';
import { CUT, facets, shapesOf, sideOf, type Triple } from './facets.js';

export interface Welded {
  /** Vertices are numbered from 0, as they come. */
  vertex(corner: Triple, cell: Triple): void;
  triangle(a: number, b: number, c: number): void;
}

/** Of the eight cells round a point, as bits: the first that is joined to `own` by faces. */
function firstJoined(filled: number, own: number): number {
  const found = new Set([own]);
  for (const cell of found)
    for (const other of [cell ^ 1, cell ^ 2, cell ^ 4]) if ((filled >> other) & 1) found.add(other);
  return Math.min(...found);
}

/** A ring of six cells, between two empty ones, has a surface on each side of it. */
const RINGS = [0x7e, 0xbd, 0xdb, 0xe7];
/** Two cells on a diagonal, round an edge along x, y or z. */
const PINCHES = [0xc3, 0x3c, 0xa5, 0x5a, 0x99, 0x66];

export function weld(body: Body, { vertex, triangle }: Welded): Generator<number> {
  const groups = Uint8Array.from({ length: 2048 }, (_, i) => firstJoined(i >> 3, i & 7));
  const slices: Edges[][] = [];
  const sliceAt = (z: number): Edges[] => {
    const edgesAt = rowsOf(body, z);
    return Array.from({ length: body.height }, (_, y) => edgesAt(y));
  };
  /** The vertices of each line along x: at the foot, the middle and the top of the present slice. */
  let lines: (Map<number, number> | undefined)[][] = [[], [], []];
  let [count, atY, atZ] = [0, 0, -2];
  /** The 27 cells round the present one, as bits. */
  let near = 0;

  function moveTo([x, y, z]: Triple): void {
    if (z !== atZ) {
      lines = [z === atZ + 1 ? lines[2] : [], [], []];
      slices.splice(
        0,
        3,
        ...[-1, 0, 1].map((step) => slices[z - atZ + step + 1] ?? sliceAt(z + step)),
      );
      [atY, atZ] = [0, z];
    }
    for (const passed of y > atY ? lines.slice(0, z === body.slices - 1 ? 3 : 2) : [])
      passed.fill(undefined, 2 * atY, 2 * y);
    atY = y;
    near = 0;
    for (let i = 0; i < 9; i++) {
      const row = slices[Math.floor(i / 3)][y + (i % 3) - 1] ?? NO_EDGES;
      for (let step = 0; step < 3; step++)
        if (holds(row, x + step - 1)) near |= 1 << (3 * i + step);
    }
  }

  /** The eight cells round a point of the present cell. On an edge, each of four counts twice. */
  function around([x, y, z]: Triple): number {
    let filled = 0;
    for (let i = 0; i < 8; i++) {
      const bit =
        ((x + 1 + (i & 1)) >> 1) +
        3 * ((y + 1 + ((i >> 1) & 1)) >> 1) +
        9 * ((z + 1 + (i >> 2)) >> 1);
      filled |= ((near >> bit) & 1) << i;
    }
    return filled;
  }

  function indexOf(corner: Triple, cell: Triple, side: number): number {
    const filled = around(corner);
    const own = Number(corner[0] < 2) | (Number(corner[1] < 2) << 1) | (Number(corner[2] < 2) << 2);
    const beyond = side === CUT ? 7 : own ^ (1 << (side >> 1));
    const key =
      8 * (2 * cell[0] + corner[0]) + (RINGS.includes(filled) ? beyond : groups[8 * filled + own]);
    const [plane, y] = [lines[corner[2]], 2 * cell[1] + corner[1]];
    plane[y] ??= new Map();
    const index = plane[y].get(key) ?? count++;
    if (!plane[y].has(key)) vertex(corner, cell);
    plane[y].set(key, index);
    return index;
  }

  /** The middle of a whole edge, if two cells meet only there. They may share both of its ends. */
  function pinchOf(from: Triple, to: Triple): Triple | undefined {
    if (Math.abs(from[0] + from[1] + from[2] - to[0] - to[1] - to[2]) !== 2) return undefined;
    const middle: Triple = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2];
    return PINCHES.includes(around(middle)) ? middle : undefined;
  }

  function add(corners: Triple[], cell: Triple, side: number): void {
    moveTo(cell);
    const ring: number[] = [];
    // A fan from the middle of an edge has no triangle without area.
    let hub = 0;
    for (let i = 0; i < corners.length; i++) {
      ring.push(indexOf(corners[i], cell, side));
      const pinch = pinchOf(corners[i], corners[(i + 1) % corners.length]);
      if (pinch) hub = ring.push(indexOf(pinch, cell, side)) - 1;
    }
    for (let i = 2; i < ring.length; i++)
      triangle(ring[hub], ring[(hub + i - 1) % ring.length], ring[(hub + i) % ring.length]);
  }

  const shapes = shapesOf();
  return facets(body, (shape, from, to, y, z) => {
    for (let x = from; x < to && shapes[shape].length > 0; x++)
      add(shapes[shape], [x, y, z], sideOf(shape));
  });
}
