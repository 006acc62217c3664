import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../tests/support/oracle';
import { refusal } from '../../../tests/support/refusal';
import { Grid, generate } from '../src/grid';

const matrices = fc.integer({ min: 1, max: 20 }).chain((width) =>
  fc.array(fc.array(fc.constantFrom(0, 1), { minLength: width, maxLength: width }), {
    minLength: 1,
  }),
);

test('rows of numbers or booleans make a grid, which gives them back and counts them', () => {
  fc.assert(
    fc.property(matrices, (rows) => {
      const grid = Grid.from(rows);
      expect([grid.toArray(), grid.count()]).toEqual([rows, rows.flat().filter(Boolean).length]);
      expect(Grid.from(rows.map((row) => row.map(Boolean))).bits).toEqual(grid.bits);
    }),
    seeded(100),
  );
});

test('padding is not counted', () => {
  expect([generate(27).count(), new Grid(3, 1, Uint8Array.of(0xff)).count()]).toEqual([512, 3]);
});

test.for([
  [[], /no cells/],
  [[1, 0], /no cells/],
  [[[1, 0], [1]], /row 1 has 1/],
  [[[1, 2]], /cell 1,0 is 2/],
  [['10'], /cell 0,0/],
])('%j is refused', ([rows, message]) => {
  expect(() => Grid.from(rows)).toThrow(refusal('BAD_RASTER', message));
});
