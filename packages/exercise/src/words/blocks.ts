import type { Carpet } from '@carpet/core';
import { type Axis, basesOf, showProduct } from '@carpet/core/internal';

/** A side of the blocks that a level keeps or removes. Level 0 is the whole carpet. */
export function blockSide({ levels }: Carpet, level: number, axis: Axis): string {
  return showProduct(basesOf(levels.slice(level), axis));
}

export function blockSize(carpet: Carpet, level: number): string {
  return `${blockSide(carpet, level, 'columns')} × ${blockSide(carpet, level, 'rows')}`;
}
