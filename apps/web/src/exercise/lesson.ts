// What follows from a task: its sizes, and the command that marks it.
import { commandLine, patternText, presetOf } from '@carpet/core/internal';
import {
  type Case,
  MOST_TRACED,
  patternTask,
  sideOf,
  type Task,
  usualCarpets,
} from '@carpet/exercise';
import { type Lesson, USUAL } from './link.js';

/** The two tasks that the page offers by name. */
export const NAMED: Record<'stars' | 'hashes', Lesson> = {
  stars: USUAL,
  hashes: { ...USUAL, filled: '#', empty: '.', input: 'depth' },
};

export const isCarpet = ({ pattern }: Lesson): boolean => presetOf(pattern) === 'carpet';

export const taskOf = (lesson: Lesson): Task =>
  patternTask(usualCarpets(lesson.pattern, lesson), lesson);

/** Those small enough to show whole, and to trace. */
export function smallOf({ cases }: Task): Case[] {
  const first = cases.find(({ picture }) => picture.cells > 1);
  return cases.filter((each) => sideOf(each.picture) <= MOST_TRACED || each === first);
}

/** The `judge` command for the same task, with these last words. */
export function commandFor(lesson: Lesson, ...rest: string[]): string {
  const { pattern, filled, empty, input } = lesson;
  return commandLine([
    ...['carpet', 'judge'],
    ...(isCarpet(lesson) ? [] : ['--pattern', patternText(pattern)]),
    ...(input === 'depth' ? ['--depths', `0-${taskOf(lesson).cases.length - 1}`] : []),
    ...(filled === USUAL.filled ? [] : ['--filled', filled]),
    ...(empty === USUAL.empty ? [] : ['--empty', empty]),
    ...rest,
  ]);
}
