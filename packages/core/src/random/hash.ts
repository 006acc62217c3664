// A stored format: seeds must give these very cells in every release. docs/random.md describes it.
//
// A block has 64 bits of state, `high` and `low`, which come from its parent's and its own place in
// that parent. So they depend on nothing but the seed and the block's address.

const GOLDEN = 0x9e3779b9 | 0;
const LEVEL = 0x632be5ab;

/** The finaliser of MurmurHash3: each bit of the result depends on every bit given. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A block's nth random number. Its children take 1, 2, 3…, and its shuffle -1, -2, -3…. */
export function draw(high: number, low: number, n: number): number {
  return mix(low ^ mix((high + Math.imul(n, GOLDEN)) | 0));
}

/** A child's `low` is the number that was drawn for it, and this is its `high`. */
export function highOf(parentHigh: number, low: number, level: number): number {
  return mix((parentHigh + low + Math.imul(level, LEVEL)) | 0);
}

/** The state of the whole carpet. */
export function rootOf(seed: number): [high: number, low: number] {
  return [mix((seed + GOLDEN) | 0), mix((seed + LEVEL) | 0)];
}
