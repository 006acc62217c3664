// A frame's colours. A pixel is a word of RGBA, and is opaque or clear by its alpha's top bit.
import { packed, wordsOf } from '../../pixels/image.js';

const [ALPHA, HALF_ALPHA] = /* @__PURE__ */ packed([
  [0, 0, 0, 255],
  [0, 0, 0, 128],
]);
const CLEAR = 0;

/** How many pixels have each colour. */
export type Census = Map<number, number>;

export interface Palette {
  /** Four bytes for each of up to 256 colours. */
  table: Uint8Array;
  /** The index that is see-through, if any is. */
  clear?: number;
  /** For every colour of the census, the index of itself or of the nearest. */
  indexes: Map<number, number>;
}

export function count(pixels: Int32Array, census: Census): void {
  for (let x = 0, end = 0; x < pixels.length; x = end) {
    while (pixels[end] === pixels[x]) end++;
    census.set(pixels[x], (census.get(pixels[x]) ?? 0) + end - x);
  }
}

export function lookUp(pixels: Int32Array, { indexes }: Palette, row: Uint8Array): void {
  for (let x = 0, index = 0; x < pixels.length; x++) {
    if (x === 0 || pixels[x] !== pixels[x - 1]) index = indexes.get(pixels[x]) ?? 0;
    row[x] = index;
  }
}

/**
 * Takes, again and again, the colour whose pixels are worst served by those taken so far. So up to
 * 256 colours are all exact; and of more, the flat ones are, and the mixes at edges are spread evenly.
 */
export function paletteOf(census: Census): Palette {
  const solid = [...census].filter(([pixel]) => pixel & HALF_ALPHA);
  const bytes = new Uint8Array(Int32Array.from(solid, ([pixel]) => pixel | ALPHA).buffer);
  const weights = Float64Array.from(solid, ([, pixels]) => Math.sqrt(pixels));
  const errors = new Int32Array(solid.length).fill(3 * 256 ** 2);
  const nearest = new Uint8Array(solid.length);
  const chosen = solid.length < census.size ? [CLEAR] : [];
  const clear = chosen.length > 0 ? 0 : undefined;

  let next = weights.reduce((most, weight, i) => (weight > weights[most] ? i : most), 0);
  for (let worst = solid.length; worst > 0 && chosen.length < 256; ) {
    const index = chosen.push(wordsOf(bytes)[next]) - 1;
    const [red, green, blue] = bytes.subarray(4 * next);
    worst = 0;
    for (let i = 0; i < errors.length; i++) {
      const error =
        (bytes[4 * i] - red) ** 2 +
        (bytes[4 * i + 1] - green) ** 2 +
        (bytes[4 * i + 2] - blue) ** 2;
      if (error < errors[i]) {
        errors[i] = error;
        nearest[i] = index;
      }
      if (errors[i] * weights[i] > worst) {
        worst = errors[i] * weights[i];
        next = i;
      }
    }
  }
  const indexes = new Map(solid.map(([pixel], i) => [pixel, nearest[i]]));
  return { table: new Uint8Array(Int32Array.from(chosen).buffer), clear, indexes };
}
