import { CarpetError, quote } from '../error.js';
import type { Pattern } from '../pattern.js';

/** Layers of equal size, from z = 0 up. A layer may be all holes. */
export type SolidPattern = readonly Pattern[];

const MOST_SIDE = 64;

const preset = (text: string): SolidPattern =>
  Object.freeze(text.split('|').map((layer) => Object.freeze(layer.split('/'))));

export const SOLIDS: Readonly<Record<string, SolidPattern>> = {
  menger: /* @__PURE__ */ preset('###/#.#/###|#.#/.../#.#|###/#.#/###'),
  foam: /* @__PURE__ */ preset('###/###/###|###/#.#/###|###/###/###'),
  mosely: /* @__PURE__ */ preset('.#./###/.#.|###/###/###|.#./###/.#.'),
  tetrix: /* @__PURE__ */ preset('#./.#|.#/#.'),
};

/** A cell is kept where the square is kept at (x, y), at (x, z) and at (y, z). */
export function drilled(square: Pattern): SolidPattern {
  if (square.length !== square[0].length) {
    throw new CarpetError(
      'BAD_PATTERN',
      `a flat pattern of ${square[0].length} × ${square.length} cannot be drilled through. Expected a square, or layers split by |.`,
    );
  }
  checkSolidSize(square.length);
  return checkSolidPattern(
    square.map((across) =>
      square.map((row, y) => row.replace(/#/g, (_, x) => (across[y] === '#' ? across[x] : '.'))),
    ),
  );
}

export function checkSolidSize(...sides: number[]): void {
  if (Math.max(...sides) <= MOST_SIDE) return;
  throw new CarpetError(
    'TOO_LARGE',
    `a solid pattern of ${Math.max(...sides)} cells a side is past the limit of ${MOST_SIDE}. Give only one level.`,
  );
}

/** A frozen copy of a valid pattern. */
export function checkSolidPattern(pattern: SolidPattern): SolidPattern {
  const refuse = (problem: string): never => {
    throw new CarpetError('BAD_PATTERN', `the solid pattern ${problem}.`);
  };
  if (!Array.isArray(pattern) || ![...pattern].every(Array.isArray)) {
    const text = typeof pattern === 'string' ? pattern : '#./.#|.#/#.';
    refuse(`is ${quote(pattern)}, and no list of layers. Write parseSolidPattern(${quote(text)})`);
  }
  const layers = pattern.map((layer) => Object.freeze([...layer]));
  for (const [z, layer] of layers.entries()) {
    const bad = layer.findIndex(
      (row) => typeof row !== 'string' || /[^#.]/.test(row) || row.length !== layers[0][0]?.length,
    );
    if (bad >= 0)
      refuse(
        `has ${quote(layer[bad])} as row ${bad + 1} of layer ${z + 1}. Expected equal rows of # and .`,
      );
    if (layer.length !== layers[0].length)
      refuse(`has ${layer.length} rows in layer ${z + 1}, but ${layers[0].length} in the first`);
  }
  const cells = layers.flat().join('');
  if (!cells.includes('#')) refuse('has no kept cell');
  if (cells.length === 1) refuse('has only one cell');
  checkSolidSize(layers.length, layers[0].length, layers[0][0].length);
  return Object.freeze(layers);
}

/** Its cells along x, y and z. */
export const sidesOf = (pattern: SolidPattern): number[] => [
  pattern[0][0].length,
  pattern[0].length,
  pattern.length,
];
