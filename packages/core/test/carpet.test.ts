import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  build,
  cells,
  countOf,
  draw,
  holeLevel,
  pack,
  STANDARD,
  seeded,
  smallCarpet,
  unpack,
  windowedCarpet,
} from '../../../tests/support/oracle.js';
import { refusal } from '../../../tests/support/refusal.js';
import { Carpet, centered, patterns } from '../src/index.js';

describe('any pattern, depth and window', () => {
  test('view gives the rows of the oracle, padding included', () => {
    const holds = ({ pattern, depth, window }) => {
      const view = build(Carpet, pattern, depth).view(window);
      const expected = pack(cells(pattern, depth, { window }));
      expect([view.width, view.height]).toEqual([expected.width, expected.height]);
      for (let y = view.height - 1; y >= 0; y--) expect(view.row(y)).toEqual(expected.row(y));
    };
    fc.assert(fc.property(fc.oneof(windowedCarpet, smallCarpet), holds), seeded(200));
  });

  test('equal keys mean equal rows', () => {
    const holds = ({ pattern, depth, window }) => {
      const view = build(Carpet, pattern, depth).view(window);
      const rows = unpack(view);
      const byKey = new Map(rows.map((row, y) => [view.rowKey(y), row]));
      expect(rows.map((_, y) => byKey.get(view.rowKey(y)))).toEqual(rows);
    };
    fc.assert(fc.property(windowedCarpet, holds), seeded(300));
  });

  test('get and count equal brute force', () => {
    const holds = ({ pattern, depth, window }) => {
      const carpet = build(Carpet, pattern, depth);
      const expected = cells(pattern, depth, { window });
      expect(carpet.count(window)).toBe(BigInt(countOf(expected)));
      const top = draw(window.width, 1, (x) => carpet.get(window.x + BigInt(x), window.y));
      expect(top[0]).toBe(expected[0]);
    };
    fc.assert(fc.property(windowedCarpet, holds), seeded());
  });

  test('count clips to the carpet', () => {
    const [at, side] = [fc.integer({ min: -20, max: 60 }), fc.nat(150)];
    const rect = fc.record({ x: at, y: at, width: side, height: side });
    const holds = ({ pattern, depth }, { x, y, width, height }) => {
      const cut = (line, from, length) => line.slice(Math.max(from, 0), Math.max(from + length, 0));
      const part = cut(cells(pattern, depth), y, height).map((row) => cut(row, x, width));
      expect(build(Carpet, pattern, depth).count({ x, y, width, height })).toBe(
        BigInt(countOf(part)),
      );
    };
    fc.assert(fc.property(smallCarpet, rect, holds), seeded());
  });
});

test('depth 1000 is exact across the corner of its largest hole', () => {
  const window = { x: 3n ** 999n - 9n, y: 3n ** 999n - 9n, width: 18, height: 18 };
  const expected = cells(STANDARD, 1000, { window });
  expect(unpack(new Carpet(1000).view(window))).toEqual(expected);
  expect(new Carpet(1000).count(window)).toBe(192n);
  expect(new Carpet(1000).count()).toBe(8n ** 1000n);
});

test.each([
  ['the largest pattern', centered(256, 2), 3, { x: 8355700, y: 8355711, width: 900, height: 3 }],
  ['long aligned runs', patterns.triangle, 13, { x: 8, y: 7000, width: 8000, height: 3 }],
  ['long shifted runs', STANDARD, 9, { x: 5, y: 2185, width: 9000, height: 4 }],
])('view is exact for %s', (_, pattern, depth, window) => {
  expect(unpack(build(Carpet, pattern, depth).view(window))).toEqual(
    cells(pattern, depth, { window }),
  );
});

test('trace lists every level, the largest hole first', () => {
  expect(new Carpet(3).trace(5, 21)).toEqual([
    { level: 1, column: 0, row: 2, kept: true },
    { level: 2, column: 1, row: 1, kept: false },
    { level: 3, column: 2, row: 0, kept: true },
  ]);
});

test('get is false outside', () => {
  expect([-1, 0, 9, 3n ** 50n].map((x) => new Carpet(2).get(x, 0))).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test('a carpet does not change with the array that it was made from', () => {
  const pattern = ['#.', '##'];
  const carpet = new Carpet(1, pattern);
  pattern[0] = '##';
  expect(carpet.count()).toBe(3n);
  expect(Object.isFrozen(carpet) && Object.isFrozen(carpet.pattern)).toBe(true);
});

test.each([
  [() => new Carpet(-1), 'BAD_DEPTH', '-1'],
  [() => new Carpet(1.5), 'BAD_DEPTH', '1.5'],
  [() => new Carpet(1e9), 'TOO_LARGE', '1000'],
  [() => new Carpet(1, 'vicsek'), 'BAD_PATTERN', '(1, patterns.vicsek)'],
  [() => new Carpet(1, '10/11'), 'BAD_PATTERN', '(1, parsePattern("10/11")'],
  [() => Carpet.fromLevels([]), 'BAD_PATTERN', 'list of patterns'],
  [() => Carpet.fromLevels(STANDARD), 'BAD_PATTERN', 'list of patterns'],
  [() => Carpet.fromLevels(Array(1001).fill(STANDARD)), 'TOO_LARGE', '1000'],
  [() => new Carpet(2).atDepth(3), 'BAD_DEPTH', 'limit of 2'],
  [() => new Carpet(1, ['##', '#']), 'BAD_PATTERN', 'row 2'],
  [() => new Carpet(1, ['#*']), 'BAD_PATTERN', 'row 1'],
  [() => new Carpet(1, []), 'BAD_PATTERN', 'no kept cell'],
  [() => Carpet.ofSize(1, ['#', '.']), 'BAD_SIZE', 'depth'],
  [() => new Carpet(2).view({ x: 5, y: 0, width: 5, height: 1 }), 'BAD_WINDOW', '9 × 9'],
  [() => new Carpet(90).view({ x: -1, y: 0, width: 5, height: 1 }), 'BAD_WINDOW', '3^90 × 3^90'],
  [() => new Carpet(2).view({ x: 0, y: 0, width: 0, height: 1 }), 'BAD_WINDOW', 'no cell'],
  [() => new Carpet(2).count({ x: 0, y: 0, width: -1, height: 1 }), 'BAD_WINDOW', '-1'],
  [() => new Carpet(2).view().row(9), 'BAD_WINDOW', '0 to 8'],
  [() => new Carpet(2).trace(9, 0), 'BAD_WINDOW', 'cell 9,0'],
  [() => new Carpet(40).get(2 ** 53, 0), 'BAD_WINDOW', 'bigint'],
  [() => new Carpet(1000).view(), 'TOO_LARGE', '(478 digits)'],
])('refuses %s', (act, code, words) => {
  expect(act).toThrow(refusal(code, words));
});

test('the limits themselves are allowed', () => {
  expect(Carpet.ofSize(3n ** 1000n).depth).toBe(1000);
  const largest = { x: 0, y: 0, width: 1_000_000, height: 1_000_000 };
  expect(new Carpet(13).view(largest).row(0)).toHaveLength(125_000);
});

test('levels may differ, and level 1 gives the pattern', () => {
  const carpet = Carpet.fromLevels([patterns.triangle, STANDARD]);
  expect(carpet).toMatchObject({ depth: 2, pattern: patterns.triangle, width: 6n });
  expect(carpet.atDepth(0)).toEqual(new Carpet(0, patterns.triangle));
  expect(Carpet.fromLevels([STANDARD, [...STANDARD]])).toEqual(new Carpet(2));
});

test('mixed levels are exact at depth 1000, and their rows are still reused', () => {
  const cycle = [STANDARD, ['####', '#..#']];
  const carpet = build(Carpet, cycle, 1000);
  const window = { x: carpet.width / 3n - 9n, y: carpet.height / 3n - 9n, width: 18, height: 18 };
  expect(unpack(carpet.view(window))).toEqual(cells(cycle, 1000, { window }));
  expect(carpet.count()).toBe(48n ** 500n);
  const view = carpet.atDepth(6).view();
  expect(new Set(Array.from({ length: view.height }, (_, y) => view.rowKey(y))).size).toBe(64);
});

test('the removed blocks are the holes that overlap a window, whole, and level 1 first', () => {
  const holds = ({ pattern, depth, window }) => {
    const blocks = [...build(Carpet, pattern, depth).removedBlocks(window)];
    const levels = blocks.map(({ level }) => level);
    expect(levels).toEqual(levels.toSorted((a, b) => a - b));
    const used = new Set();
    draw(window.width, window.height, (left, top) => {
      const [x, y] = [window.x + BigInt(left), window.y + BigInt(top)];
      const over = blocks.filter(
        (b) => x >= b.x && x < b.x + b.width && y >= b.y && y < b.y + b.height,
      );
      expect(over.map(({ level }) => level).join() || '0').toBe(
        `${holeLevel(pattern, depth, x, y)}`,
      );
      used.add(over[0]);
    });
    expect(blocks.filter((block) => !used.has(block))).toEqual([]);
  };
  fc.assert(fc.property(windowedCarpet, holds), seeded(40));
});

test('removed blocks are lazy at any depth, and all there', () => {
  const [first] = new Carpet(1000).removedBlocks();
  const side = 3n ** 999n;
  expect(first).toEqual({ level: 1, x: side, y: side, width: side, height: side });
  expect([...new Carpet(6).removedBlocks()]).toHaveLength(37449);
  expect([...new Carpet(1000).removedBlocks({ x: 0, y: 0, width: 9, height: 9 })]).toHaveLength(9);
});
