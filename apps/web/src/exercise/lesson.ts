// What follows from a task: its sizes, and the command that marks it.
import { Carpet } from '@carpet/core';
import { type Case, commandLine, createPicture, MOST_TRACED } from '@carpet/exercise';
import { patternText, presetOf } from '../fields.js';
import { type Lesson, USUAL } from './link.js';

const LARGEST_SIDE = { size: 2187, depth: 729 };

/** The two tasks that the page offers by name. */
export const NAMED: Record<'stars' | 'hashes', Lesson> = {
  stars: USUAL,
  hashes: { ...USUAL, filled: '#', empty: '.', input: 'depth' },
};

export const isCarpet = ({ pattern }: Lesson): boolean => presetOf(pattern) === 'carpet';

export function tasksOf(lesson: Lesson): Case[] {
  const { pattern, input } = lesson;
  const tasks: Case[] = [];
  for (
    let depth = input === 'size' ? 1 : 0;
    pattern.length ** depth <= LARGEST_SIDE[input];
    depth++
  ) {
    const picture = createPicture(new Carpet(depth, pattern), lesson);
    tasks.push({ picture, input: input === 'size' ? picture.width : depth });
  }
  return tasks;
}

/** Those small enough to show whole, and to trace. */
export const smallOf = (tasks: Case[]): Case[] =>
  tasks.filter(({ picture }) => picture.width <= MOST_TRACED || picture.carpet.depth === 1);

/** The `judge` command for the same task, with these last words. */
export function commandFor(lesson: Lesson, ...rest: string[]): string {
  const { pattern, filled, empty, input } = lesson;
  return commandLine([
    ...['carpet', 'judge'],
    ...(isCarpet(lesson) ? [] : ['--pattern', patternText(pattern)]),
    ...(input === 'depth' ? ['--depths', `0-${tasksOf(lesson).length - 1}`] : []),
    ...(filled === USUAL.filled ? [] : ['--filled', filled]),
    ...(empty === USUAL.empty ? [] : ['--empty', empty]),
    ...rest,
  ]);
}
