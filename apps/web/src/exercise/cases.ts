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
import { type TaskSpec, USUAL } from './link.js';

/** The two tasks that the page offers by name. */
export const NAMED: Record<'stars' | 'hashes', TaskSpec> = {
  stars: USUAL,
  hashes: { ...USUAL, filled: '#', empty: '.', input: 'depth' },
};

export const isCarpet = ({ pattern }: TaskSpec): boolean => presetOf(pattern) === 'carpet';

export const taskOf = (spec: TaskSpec): Task =>
  patternTask(usualCarpets(spec.pattern, spec), spec);

/** Those small enough to show whole, and to trace. */
export function smallOf({ cases }: Task): Case[] {
  const first = cases.find(({ picture }) => picture.cells > 1);
  return cases.filter((each) => sideOf(each.picture) <= MOST_TRACED || each === first);
}

/** The `judge` command for the same task, with these last words. */
export function commandFor(spec: TaskSpec, ...rest: string[]): string {
  const { pattern, filled, empty, input } = spec;
  return commandLine([
    ...['carpet', 'judge'],
    ...(isCarpet(spec) ? [] : ['--pattern', patternText(pattern)]),
    ...(input === 'depth' ? ['--depths', `0-${taskOf(spec).cases.length - 1}`] : []),
    ...(filled === USUAL.filled ? [] : ['--filled', filled]),
    ...(empty === USUAL.empty ? [] : ['--empty', empty]),
    ...rest,
  ]);
}
