// Slips in a recursion that fills a page, block by block.
import { cellByCell, type Marks, onEachAxis, type Slip, type Task } from './slip.js';

/** Each of these programs draws a whole page, and there are some hundreds. */
const MOST_CELLS = 243 ** 2;

/** One direction of a recursive call: the parent's corner, and the block's index and side. */
interface Call {
  own: number;
  other: number;
  index: number;
  otherIndex: number;
  side: number;
  base: number;
}

type Offset = (call: Call) => number;

/** Where a hole starts and ends. */
type HoleEnds = (call: Call) => [number, number];

interface Recursion {
  /** Where a block starts, across and down. */
  places?: [Offset, Offset];
  /** Blocks too many in each loop. */
  spare?: [number, number];
  /** What is added to the number that divides a side. */
  misdivides?: number;
  /** It starts from a full page, and blanks the holes. */
  erases?: boolean;
  hole?: [HoleEnds, HoleEnds];
  /** Whether it goes into a block; by default, if the block is kept. */
  enters?(column: number, row: number): boolean;
}

const right: Offset = ({ own, index, side }) => own + index * side;

const PLACES: [string, Offset][] = [
  ["the parent's offset is not added to @", ({ index, side }) => index * side],
  ["the offset in @ is not multiplied by the block's side", ({ own, index }) => own + index],
  ["the offset in @ is multiplied by the parent's side", (c) => c.own + c.index * c.side * c.base],
  ["the block's side is added to the index for @, not multiplied", (c) => c.own + c.index + c.side],
  ['the offset in @ is subtracted', ({ own, index, side }) => own - index * side],
  ["the parent's offset in @ is multiplied too", ({ own, index, side }) => (own + index) * side],
  ["the block's own offset is not added to @", ({ own }) => own],
  ['x and y are mixed up in the call, for @', ({ other, index, side }) => other + index * side],
  ['the wrong loop counter is used for @', ({ own, otherIndex, side }) => own + otherIndex * side],
];

const rightBounds: HoleEnds = (call) => [right(call), right(call) + call.side];

const BOUNDS: [string, HoleEnds][] = [
  [
    'the blanking of a hole takes @ one too far, as with <= for <',
    (c) => [right(c), right(c) + c.side + 1],
  ],
  [
    'the blanking of a hole starts @ one late, as with > for >=',
    (c) => [right(c) + 1, right(c) + c.side],
  ],
  [
    'the blanking of a hole takes @ to the end of the block',
    (c) => [right(c), c.own + c.side * c.base],
  ],
  [
    "the blanking of a hole ends @ by the parent's side",
    (c) => [right(c), c.own + (c.index + 1) * c.side * c.base],
  ],
  [
    'the blanking of a hole ends @ at a sum, not a product',
    (c) => [right(c), c.own + c.index + 1 + c.side],
  ],
  ['the blanking of a hole starts @ at the start of the block', (c) => [c.own, right(c) + c.side]],
  [
    'the blanking of a hole starts @ at 1, not at the side of a block',
    (c) => [c.own + 1, right(c) + c.side],
  ],
  [
    "the blanking of a hole leaves the block's offset out of @",
    (c) => [right(c) - c.own, right(c) - c.own + c.side],
  ],
  [
    "the blanking of a hole leaves the block's offset out of the start of @",
    (c) => [right(c) - c.own, right(c) + c.side],
  ],
  [
    "the blanking of a hole leaves the block's offset out of the end of @",
    (c) => [right(c), right(c) - c.own + c.side],
  ],
  [
    'the blanking of a hole mixes x and y up, for @',
    (c) => [right(c) - c.own + c.other, right(c) - c.own + c.other + c.side],
  ],
];

const ERASERS: Recursion[] = [{ erases: true }, { erases: true, enters: () => true }];

function* programs(task: Task): Generator<[string, Recursion]> {
  for (const style of [{}, ...ERASERS]) {
    for (const [words, place] of PLACES) {
      for (const [when, places] of onEachAxis(words, place, right))
        yield [when, { ...style, places }];
    }
    yield [
      'the side of a block is divided by a number one too small',
      { ...style, misdivides: -1 },
    ];
    yield ['the side of a block is divided by a number one too large', { ...style, misdivides: 1 }];
  }
  for (const style of ERASERS) {
    for (const [words, bounds] of BOUNDS) {
      for (const [when, hole] of onEachAxis(words, bounds, rightBounds))
        yield [when, { ...style, hole }];
    }
  }
  const tooFar = 'a loop over the blocks goes one too far, as with <= for <';
  yield [tooFar, { spare: [1, 0] }];
  yield [tooFar, { spare: [0, 1] }];
  yield [tooFar, { spare: [1, 1] }];

  // A block that the recursion never enters is still solid.
  const { pattern, width, height, depth, isFilled } = task;
  const [columns, rows] = [pattern[0].length, pattern.length];
  const hole = pattern.join('').indexOf('.');
  if (depth < 2 || hole < 0) return;
  const enters = (column: number, row: number): boolean =>
    !isFilled(
      ((column * columns + (hole % columns)) * width) / columns ** 2,
      ((row * rows + Math.floor(hole / columns)) * height) / rows ** 2,
    );
  const entered = pattern.flatMap((line, row) =>
    [...line].flatMap((cell, column) =>
      cell === '#' && enters(column, row) ? [row * columns + column + 1] : [],
    ),
  );
  if (entered.length === 0) return;
  const blocks = `${entered.length > 1 ? 'blocks' : 'block'} ${entered.slice(0, 20).join(', ')}`;
  yield [
    `the recursion goes only into ${blocks}, counting from 1 in reading order`,
    { erases: true, enters },
  ];
}

export function* fillSlips(task: Task): Generator<Slip> {
  if (task.width * task.height > MOST_CELLS) return;
  for (const [when, program] of programs(task)) yield { when, draw: () => run(program, task) };
}

/** What a program draws, unless it marks a cell that the answer does not. */
function run(program: Recursion, { pattern, width, height, isFilled }: Task): Marks | undefined {
  const {
    places = [right, right],
    spare = [0, 0],
    erases = false,
    hole = [rightBounds, rightBounds],
    enters,
  } = program;
  const [columns, rows] = [pattern[0].length, pattern.length];
  const divisors = [columns, rows].map((base) => base + (program.misdivides ?? 0));
  // Halving makes many more levels, too many for a large picture.
  if (program.misdivides && (divisors.some((by) => by < 2) || width > 81)) return undefined;
  const marked = new Uint8Array(width * height);

  function mark([left, end]: number[], [top, bottom]: number[]): boolean {
    for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(end, width); x++) {
        if (!marked[y * width + x] && isFilled(x, y) === erases) return false;
        marked[y * width + x] = 1;
      }
    }
    return true;
  }

  function draw(x: number, y: number, wide: number, high: number): boolean {
    if (wide * high <= 1) return erases || mark([x, x + 1], [y, y + 1]);
    const [across, down] = [Math.floor(wide / divisors[0]), Math.floor(high / divisors[1])];
    for (let j = 0; j < rows + spare[1]; j++) {
      for (let i = 0; i < columns + spare[0]; i++) {
        const inX = { own: x, other: y, index: i, otherIndex: j, side: across, base: columns };
        const inY = { own: y, other: x, index: j, otherIndex: i, side: down, base: rows };
        const isHole = pattern[j]?.[i] === '.';
        if (isHole && erases && !mark(hole[0](inX), hole[1](inY))) return false;
        const goesIn = enters?.(i, j) ?? !isHole;
        if (goesIn && !draw(places[0](inX), places[1](inY), across, down)) return false;
      }
    }
    return true;
  }

  if (!draw(0, 0, width, height)) return undefined;
  return cellByCell([width, height], (x, y) => (marked[y * width + x] === 1) !== erases);
}
