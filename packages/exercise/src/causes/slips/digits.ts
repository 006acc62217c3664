// Slips in testing each cell by its digits.
import { cellByCell, onEachAxis, type Slip, type Task } from './slip.js';

/** The digit of a coordinate at the kth step, from the finest. */
type Digit = (value: number, k: number, base: number, other: number) => number;

const right = (value: number, k: number, base: number): number =>
  Math.floor(value / base ** k) % base;
const withSide =
  (side: (k: number, base: number) => number): Digit =>
  (value, k, base) =>
    Math.floor(value / side(k, base)) % base;

const DIGITS: [string, Digit][] = [
  [
    'the division of @ is not rounded down, as with / for //',
    (v, k, base) => (v / base ** k) % base,
  ],
  ['the division of @ is rounded to the nearest', (v, k, base) => Math.round(v / base ** k) % base],
  ['the division of @ is rounded up', (v, k, base) => Math.ceil(v / base ** k) % base],
  ['the remainder of @ is never taken', (v, k, base) => Math.floor(v / base ** k)],
  ['/ and % are exchanged for @', (v, k, base) => Math.floor((v % base ** k) / base)],
  ['/ is written for % with @', (v, k, base) => Math.floor(v / base ** (k + 1))],
  ['/ is written for % with @', (v, k, base) => Math.floor(v / base ** k) / base],
  ['% is written for / with @', (v, k, base) => (v % base ** k) % base],
  [
    'the division of @ reads the other coordinate',
    (v, k, base, other) => right(k ? other : v, k, base),
  ],
  [
    'the division of @ reads the other coordinate',
    (v, k, base, other) => (k ? right(other, k + 1, base) : v % base),
  ],
  ['the same digit of @ is tested at every level', withSide(() => 1)],
  ...[-1, 1].flatMap((by): [string, Digit][] => {
    const wrong = `a number one too ${by < 0 ? 'small' : 'large'}`;
    return [
      [
        `the remainder of @ is taken by ${wrong}`,
        (v, k, base) => Math.floor(v / base ** k) % (base + by),
      ],
      [`each step scales @ by ${wrong}`, withSide((k, base) => (base + by) ** k)],
    ];
  }),
];

/** For a loop over the sides of the blocks, which x and y share. */
const SIDES: [string, (k: number, base: number) => number][] = [
  ['the side of a block grows by adding, not multiplying', (k, base) => 1 + k * base],
  ['the side of a block grows by 1 at each step', (k) => 1 + k],
  ['the side of a block starts at 2', (k, base) => 2 * base ** k],
];

export function* digitSlips({ pattern, depth, width, height }: Task): Generator<Slip> {
  const [columns, rows] = [pattern[0].length, pattern.length];
  const slip = (when: string, [across, down]: Digit[], steps: number): Slip => ({
    when,
    draw: () =>
      cellByCell([width, height], (x, y) => {
        for (let k = 0; k < steps; k++) {
          if (pattern[down(y, k, rows, x)]?.[across(x, k, columns, y)] === '.') return false;
        }
        return true;
      }),
  });
  for (const [words, digit] of DIGITS) {
    // A loop may count the levels, or go on until nothing is left of x and y.
    for (const steps of [depth, Math.ceil(Math.log2(Math.max(width, height)))]) {
      for (const [when, digits] of onEachAxis(words, digit, right)) yield slip(when, digits, steps);
    }
  }
  for (const [when, side] of SIDES) {
    let steps = 0;
    while (steps < 243 && side(steps, columns) < width) steps++;
    yield slip(when, [withSide(side), withSide(side)], steps);
  }
}
