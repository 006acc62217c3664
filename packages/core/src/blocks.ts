import { product } from './integer.js';
import { basesOf } from './level.js';
import type { Pattern } from './pattern.js';
import type { Box } from './raster.js';

/** A block that a level removes, in cells. Level 1 makes the largest. */
export interface Block {
  level: number;
  x: bigint;
  y: bigint;
  width: bigint;
  height: bigint;
}

/** Up to so many kept blocks of a level are held, so that the next need not start from the top. */
const MOST_HELD = 4096;

/** The removed blocks that overlap a box, a level at a time. */
export function* removedBlocks(levels: readonly Pattern[], box: Box): Generator<Block> {
  const [right, bottom] = [box.x + box.width, box.y + box.height];

  /** The kept or the removed blocks of a level that lie in `parent`, and overlap the box. */
  function* inside(parent: Block, level: number, mark: '#' | '.'): Generator<Block> {
    const pattern = levels[parent.level];
    const [width, height] = [
      parent.width / BigInt(pattern[0].length),
      parent.height / BigInt(pattern.length),
    ];
    const isLast = parent.level + 1 === level;
    for (let row = 0, y = parent.y; row < pattern.length && y < bottom; row++, y += height) {
      if (y + height <= box.y) continue;
      for (
        let column = 0, x = parent.x;
        column < pattern[0].length && x < right;
        column++, x += width
      ) {
        if (x + width <= box.x || pattern[row][column] !== (isLast ? mark : '#')) continue;
        const block = { level: parent.level + 1, x, y, width, height };
        if (isLast) yield block;
        else yield* inside(block, level, mark);
      }
    }
  }

  if (box.width === 0n || box.height === 0n) return;
  const [width, height] = [product(basesOf(levels, 'columns')), product(basesOf(levels, 'rows'))];
  let held: Block[] = [{ level: 0, x: 0n, y: 0n, width, height }];
  for (let level = 1; level <= levels.length && held.length > 0; level++) {
    if (levels[level - 1].some((row) => row.includes('.'))) {
      for (const parent of held) yield* inside(parent, level, '.');
    }
    if (held[0].level === level - 1) {
      const kept: Block[] = [];
      for (const parent of held)
        if (kept.length <= MOST_HELD) kept.push(...inside(parent, level, '#'));
      if (kept.length <= MOST_HELD) held = kept;
    }
  }
}
