// Reads a binary STL, and says what a slicer would want to know of it.

export function trianglesOf(bytes) {
  const count = bytes.readUInt32LE(80);
  if (bytes.length !== 84 + 50 * count) throw new Error('wrong STL length');
  return Array.from({ length: count }, (_, i) =>
    [0, 1, 2, 3].map((part) =>
      [0, 1, 2].map((axis) => bytes.readFloatLE(84 + 50 * i + 12 * part + 4 * axis)),
    ),
  );
}

const minus = (a, b) => a.map((value, i) => value - b[i]);
const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function measureMesh(triangles) {
  const [points, edges] = [new Set(), new Map()];
  let [volume, surface, wrongNormals] = [0, 0, 0];
  for (const [normal, ...corners] of triangles) {
    const [a, b, c] = corners;
    const facing = cross(minus(b, a), minus(c, a));
    volume += dot(a, facing) / 6;
    surface += Math.hypot(...facing) / 2;
    if (Math.abs(dot(normal, facing) - Math.hypot(...facing)) > 1e-9) wrongNormals++;
    for (const [i, corner] of corners.entries()) {
      points.add(`${corner}`);
      const edge = `${corner} ${corners[(i + 1) % 3]}`;
      edges.set(edge, (edges.get(edge) ?? 0) + 1);
    }
  }
  // In a closed mesh with no vertex inside an edge, every edge is run as often one way as the other.
  const openEdges = [...edges].filter(
    ([edge, count]) => edges.get(edge.split(' ').reverse().join(' ')) !== count,
  ).length;
  const isPinched = [...edges.values()].some((count) => count > 1);
  const genus = 1 - (points.size - edges.size / 2 + triangles.length) / 2;
  return {
    volume: Math.round(volume * 1000) / 1000,
    surface,
    genus,
    openEdges,
    wrongNormals,
    isPinched,
  };
}

/** The filled cells of a picture's sponge, as "x,y,z". */
export function spongeCells(rows) {
  const range = [...rows.keys()];
  const at = (x, y) => rows[y][x] === '#';
  return range.flatMap((z) =>
    range.flatMap((y) =>
      range.flatMap((x) => (at(x, y) && at(x, z) && at(y, z) ? `${x},${y},${z}` : [])),
    ),
  );
}

/** Whether a cell of a solid is filled, digit by digit. */
export function inSolid(pattern, depth, point) {
  const sides = [pattern[0][0].length, pattern[0].length, pattern.length];
  return Array.from({ length: depth }).every((_, level) => {
    const [x, y, z] = point.map((at, axis) => Math.floor(at / sides[axis] ** level) % sides[axis]);
    return pattern[z][y][x] === '#';
  });
}

/** Edges that do not have one triangle each way, and vertices that have more than one fan. */
export function flawsOf(triangles) {
  const fans = new Map();
  let flaws = 0;
  for (const triangle of triangles) {
    for (const [i, vertex] of triangle.entries()) {
      const fan = fans.get(vertex) ?? new Map();
      if (fan.has(triangle[(i + 1) % 3])) flaws++;
      fans.set(vertex, fan.set(triangle[(i + 1) % 3], triangle[(i + 2) % 3]));
    }
  }
  for (const fan of fans.values()) {
    const [first] = fan.keys();
    let [at, steps] = [fan.get(first), 1];
    for (; at !== first && steps <= fan.size; steps++) at = fan.get(at);
    if (steps !== fan.size) flaws++;
  }
  return flaws;
}
