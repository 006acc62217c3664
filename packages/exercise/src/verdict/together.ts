// Why a program fails, from all of its runs together.
import { sideOf } from '../answer/picture.js';
import { type Cause, cause, when } from '../causes/cause.js';
import { diagnose } from '../causes/diagnose.js';
import type { Habits } from '../source/habits.js';
import { errorOf } from './errors.js';
import { printsSlowly, readsArguments, readsFile, unflushed } from './habits.js';
import type { Task } from './task.js';
import { failed, hasOutput, type Program, type Trial } from './trial.js';

/** A picture of this side tells the theories apart, and is small enough to try them all. */
const TELLING_SIDE = 27;

/** Why a solution fails. The trials are in order of size, and one at least has failed. */
export function causesOf(trials: Trial[], task: Task, program?: Program, habits?: Habits): Cause[] {
  const smallest = trials.find(failed) as Trial;
  const error = smallest.verdict === 'runtime error' && errorOf(smallest, program);
  const misread = readsArguments(trials, error ? error.line : undefined, habits);
  if (misread) return misread;
  const likely =
    (error && error.kind !== 'segfault' ? undefined : readsFile(trials, habits)) ??
    ignoresInput(trials, task) ??
    task.jointTheories?.map((theory) => theory(trials, habits)).find(Boolean) ??
    unflushed(trials, habits) ??
    when(smallest.verdict === 'time limit' && printsSlowly(smallest, habits), cause('printing')) ??
    (error ? outgrows(trials, error) : fromOutput(trials, task, habits));
  return [...(error ? [error] : []), ...(likely ?? [])];
}

function ignoresInput(trials: Trial[], { theories }: Task): Cause[] | undefined {
  const [{ head }] = trials;
  const isSame = (trial: Trial): boolean =>
    trial.head === head && (hasOutput(trial) || !failed(trial));
  if (trials.length < 2 || head.trim() === '' || !trials.every(isSame)) return undefined;
  // Outputs that were all cut off may only start alike.
  if (trials.every(({ verdict }) => verdict === 'output limit')) return undefined;
  const { difference, picture } = trials.find(failed) as Trial;
  const [found] = difference ? diagnose(difference.answer, picture, theories) : [];
  return [cause('ignored', trials.find((trial) => !failed(trial))?.size ?? found?.drawn ?? 0)];
}

/** One or two sizes that pass may only be too small to reach a slip in the recursion. */
function outgrows(trials: Trial[], { kind }: Cause): Cause[] | undefined {
  const first = trials.findIndex(failed);
  const crashes = trials.slice(first).every(({ verdict }) => verdict === 'runtime error');
  const { size, label, picture } = trials[first];
  const { width, height } = trials[trials.length - 1].picture;
  const isLate = first > 0 && sideOf(picture) > TELLING_SIDE;
  return when(
    isLate && crashes && ['index', 'segfault'].includes(kind),
    cause('array', `${size ?? label}`, height, width),
  );
}

/** In a small picture many mistakes look alike, so a larger one is asked, if it is wrong too. */
function witnessOf(trials: Trial[]): Trial {
  const [smallest, ...others] = trials.filter(failed);
  const tells = ({ verdict, picture }: Trial): boolean =>
    verdict === smallest.verdict && sideOf(picture) <= TELLING_SIDE;
  return (hasOutput(smallest) && others.findLast(tells)) || smallest;
}

function fromOutput(trials: Trial[], { theories }: Task, habits?: Habits): Cause[] {
  const witness = witnessOf(trials);
  if (!hasOutput(witness) || !witness.difference) return [];
  // A program's own output has not been through a web page, but its source may have.
  const line = habits?.noBreakLine ?? 0;
  const pasted: Cause = { ...cause('pasted', line, '\xa0'), kind: 'nbsp', basis: 'error', line };
  return diagnose(witness.difference.answer, witness.picture, theories).map((found) => ({
    ...(found.kind === 'nbsp' && line ? pasted : found),
    witness: witness.label,
  }));
}
