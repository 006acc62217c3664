// What a program is held to. A task is data: no verdict, search or trace knows more than this.
import type { Cause, Theory } from '../causes/cause.js';
import type { Habits } from '../source/habits.js';
import type { Case, Trial } from './trial.js';

/** A mistake that only several runs together can show. The trials are in the order of their cases. */
export type JointTheory = (trials: Trial[], habits?: Habits) => Cause[] | undefined;

export interface Task {
  /** The smallest first. */
  cases: Case[];
  /** Its own mistakes, beyond those that any picture can show. */
  theories?: Theory[];
  jointTheories?: JointTheory[];
  /** Whether these trials show that a larger case would be dangerous to run. */
  isRunaway?(trials: Trial[]): boolean;
  /** A number that a right program is likely to multiply or divide by, and that the search tries. */
  base?: number;
}
