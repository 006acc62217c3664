import type { Pattern } from '@carpet/core';

/** A picture in `#` and `.`, whose lines may be of any length. */
export interface Marks {
  height: number;
  line(y: number): string;
}

/** The exercise, as a program that makes a slip would see it. */
export interface Task {
  pattern: Pattern;
  depth: number;
  width: number;
  height: number;
  /** What the answer has in a cell. A slip may give up as soon as it draws something else. */
  isFilled(x: number, y: number): boolean;
}

/** A small mistake in a usual solution, with what it then prints. */
export interface Slip {
  /** Finishes the sentence "That happens when …". */
  when: string;
  draw(): Marks | undefined;
}

/** A slip may befall x, y or both, which then stand in place of `@` in its words. */
export function onEachAxis<T>(words: string, wrong: T, right: T): [string, [T, T]][] {
  return [
    [words.replace('@', 'x and y'), [wrong, wrong]],
    [words.replace('@', 'x'), [wrong, right]],
    [words.replace('@', 'y'), [right, wrong]],
  ];
}

export function cellByCell(
  [width, height]: [number, number],
  isFilled: (x: number, y: number) => boolean,
): Marks {
  const line = (y: number): string => {
    let text = '';
    for (let x = 0; x < width; x++) text += isFilled(x, y) ? '#' : '.';
    return text;
  };
  return { height, line };
}

/** The carpet that has these patterns as its levels. */
export function ofLevels(levels: readonly Pattern[]): Marks {
  const line = (y: number): string => {
    let [block, rest] = ['#', y];
    for (const pattern of levels.toReversed()) {
      const [kept, hole] = [block, '.'.repeat(block.length)];
      block = pattern[rest % pattern.length].replace(/./g, (cell) => (cell === '#' ? kept : hole));
      rest = Math.floor(rest / pattern.length);
    }
    return block;
  };
  return { height: levels.reduce((rows, pattern) => rows * pattern.length, 1), line };
}
