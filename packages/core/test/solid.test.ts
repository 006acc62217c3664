import { expect, test } from 'vitest';
import { inSolid } from '../../../tests/support/solid';
import { Carpet, measure, parseSolidPattern, RandomCarpet, Solid } from '../src/index';
import { holesOf } from '../src/internal';

const LOPSIDED = [
  ['##.', '.##'],
  ['...', '...'],
  ['#.#', '##.'],
  ['.#.', '#..'],
];
const cellsOf = ({ width, height, layers }) => {
  const [w, h, l] = [width, height, layers].map(Number);
  return Array.from({ length: w * h * l }, (_, i) => [
    i % w,
    Math.floor(i / w) % h,
    Math.floor(i / w / h),
  ]);
};

test('every cell is what its digits say', () => {
  const solid = new Solid(2, LOPSIDED);
  const cells = cellsOf(solid);
  expect(cells.map((cell) => solid.get(...cell))).toEqual(
    cells.map((cell) => inSolid(LOPSIDED, 2, cell)),
  );
  expect([solid.get(-1, 0, 0), solid.get(0, 0, 16)]).toEqual([false, false]);
});

test('a slice of depth 1000 has a window', () => {
  const slice = new Solid(1000).slice(3n ** 1000n - 2n, { x: 0, y: 0, width: 8, height: 2 });
  expect([slice.row(0)[0], slice.row(1)[0]]).toEqual([0b10110110, 0]);
});

test.for([
  ['menger', 2, 400n, 1056n],
  ['menger', 4, 160000n, 336384n],
  ['tetrix', 3, 64n, 384n],
])('%s at depth %i has its known volume and surface', ([name, depth, filled, surface]) => {
  expect(measure(new Solid(depth, parseSolidPattern(name)))).toMatchObject({ filled, surface });
});

test('a random solid of one layer is the random carpet', () => {
  const [pattern, chance] = [['###', '#.#'], { keep: 0.8, seed: 5 }];
  const [solid, carpet] = [
    new Solid(3, [pattern], chance),
    new RandomCarpet(new Carpet(3, pattern), chance),
  ];
  for (const [x, y] of cellsOf(solid)) expect(solid.get(x, y, 0)).toBe(carpet.get(x, y));
});

test('the quick test of a cell agrees with the slices, and the mean is as it should be', () => {
  let filled = 0;
  for (let seed = 0; seed < 200; seed++) {
    const solid = new Solid(2, LOPSIDED, { keep: 0.8, seed });
    const [holeAt, cells] = [holesOf(solid, 2), cellsOf(solid)];
    const kept = cells.filter((cell) => holeAt(...cell) === 0);
    if (seed < 3) expect(kept).toEqual(cells.filter((cell) => solid.get(...cell)));
    filled += kept.length / 200;
  }
  expect(Math.abs(filled - (10 * 0.8) ** 2)).toBeLessThan(3);
});

test.for([
  '#./.#|.#/#.',
  '\ufeff10\r\n01\r\n|\r\n01\r\n10\r\n',
  '[[[1,0],[0,1]],[[0,1],[1,0]]]',
  '[[[True, False], [False, True]], [[False, True], [True, False]]]',
  '[[[1 0]\n  [0 1]]\n\n [[0 1]\n  [1 0]]]',
  'array([[[1., 0.],\n [0., 1.]],\n\n [[0., 1.],\n [1., 0.]]])',
  '{{{1, 0}, {0, 1}}, {{0, 1}, {1, 0}}}',
  ...['\n', '\r\n', '\r', '\r\r\n'].map((end) => ['10', '01', '', '01', '10', ''].join(end)),
  ' Tetrix ',
])('%j is the tetrix', (text) => {
  expect(parseSolidPattern(text)).toEqual([
    ['#.', '.#'],
    ['.#', '#.'],
  ]);
});

test('a flat pattern is drilled through', () => {
  expect(parseSolidPattern('carpet')).toEqual(new Solid(0).pattern);
});

test.for([
  ['##/##|\n#x/##', /layer 2, line 2, column 2/],
  ['[[[1,1],[1,1]],\n[[1,1]]]', /layer 2, line 2.*2 × 1/],
  ['[[[1 1]]\n\n ...\n\n [[1 0]]]', /line 3.*abridged/],
  ['mengr', /Did you mean menger/],
  ['101/010', /cannot be drilled/],
  ['../..|../..', /no kept cell/],
  [Array(65).fill('#').join('|'), /limit of 64/],
])('%j is refused', ([text, message]) => {
  expect(() => parseSolidPattern(text)).toThrow(message);
});

const TETRIX = [
  ['#.', '.#'],
  ['.#', '#.'],
];

test.for([
  ['1.0 0.0/0.0 1.0|0.0 1.0/1.0 0.0', TETRIX],
  ['1,/,1|,1/1,', TETRIX],
  ['1\t0\n0\t1\n|\n0\t1\n1\t0', TETRIX],
  ['TRUE;FALSE/FALSE;TRUE|FALSE;TRUE/TRUE;FALSE', TETRIX],
  ['[[1,0],[0,1]] | [[0,1],[1,0]]', TETRIX],
  ['x./.x|.x/x.', TETRIX],
  ['# . / . # | . # / # .', TETRIX],
  ['#.\r\n.#\r\n\r\n.#\r\n#.\r\n', TETRIX],
  ['pattern    #. | .#\n           .# | #.\n', TETRIX],
  [
    '1,,1/1,,1|1,,1/,1,1',
    [
      ['#.#', '#.#'],
      ['#.#', '.##'],
    ],
  ],
  [
    '***/* */***|***/***/***',
    [
      ['###', '#.#', '###'],
      ['###', '###', '###'],
    ],
  ],
  [
    '## / ## | # # / # #',
    [
      ['##', '##'],
      ['##', '##'],
    ],
  ],
  ['0.0 0.0|1.0 0.0', [['..'], ['#.']]],
  ['#. |\n## |', [['#.', '##']]],
])('a layer is read as a flat pattern is: %j', ([text, layers]) => {
  expect(parseSolidPattern(text)).toEqual(layers);
});

test('a solid has what a carpet has', () => {
  const sponge = Solid.ofSize(81n);
  expect(measure(sponge)).toEqual({
    filled: 160000n,
    surface: 336384n,
    density: 160000 / 81 ** 3,
    dimension: expect.closeTo(2.726833, 6),
  });
  expect(measure(sponge.atDepth(2))).toMatchObject({ filled: 400n, surface: 1056n });
  const random = Solid.ofSize(8, TETRIX, { keep: 0.5, seed: 4 });
  expect(random.atDepth(2)).toEqual(new Solid(2, TETRIX, { keep: 0.5, seed: 4 }));
  expect(() => measure(random)).toThrow(/survey\(solid\)/);
  expect(() => Solid.ofSize(10)).toThrow(/not a power of 3/);
  expect(() => sponge.atDepth(5)).toThrow(/4/);
});
