// Why a program fails, from all of its runs together.
import { Carpet } from '@carpet/core';
import { createPicture } from '../answer/picture.js';
import { type Cause, cause, fits, when } from '../causes/cause.js';
import { diagnose } from '../causes/diagnose.js';
import { respelled } from '../causes/theories/spelling.js';
import type { Habits } from '../source/habits.js';
import { errorOf } from './errors.js';
import { failed, type Program, type Trial } from './trial.js';

/** Enough levels to tell the theories apart, and few enough to try them all. */
const TELLING_DEPTH = 3;

const hasOutput = ({ verdict }: Trial): boolean =>
  verdict === 'wrong answer' || verdict === 'output limit';

/** Why a solution fails. The trials are in order of size, and one at least has failed. */
export function causesOf(trials: Trial[], program?: Program, habits?: Habits): Cause[] {
  const smallest = trials.find(failed) as Trial;
  const error = smallest.verdict === 'runtime error' && errorOf(smallest, program);
  const misread = readsArguments(trials, error ? error.line : undefined, habits);
  if (misread) return misread;
  const likely =
    (error && error.kind !== 'segfault' ? undefined : readsFile(trials, habits)) ??
    ignoresInput(trials) ??
    takesDepth(trials) ??
    takesSize(trials) ??
    truncatesLogarithm(trials, habits) ??
    unflushed(trials, habits) ??
    when(smallest.verdict === 'time limit' && printsSlowly(smallest, habits), cause('printing')) ??
    (error ? outgrows(trials, error) : fromOutput(trials, habits));
  return [...(error ? [error] : []), ...(likely ?? [])];
}

/** Whether the system saw a write for every few characters, or Python was printing them singly. */
export function printsSlowly({ writes = 0, bytes, picture }: Trial, habits?: Habits): boolean {
  if (writes >= 1000 + 4 * picture.height && bytes >= writes / 2 && bytes / writes <= 16)
    return true;
  // Python buffers its writes, so only the source can show that.
  return !!habits?.printsCells && bytes > 100_000;
}

/** A buffer lets out only whole loads, so every output is nothing, or a start of the right one. */
function unflushed(trials: Trial[], habits?: Habits): Cause[] | undefined {
  const isStart = ({ verdict, difference, picture }: Trial): boolean =>
    verdict === 'wrong answer' &&
    !!difference &&
    ['empty', 'short'].includes(diagnose(difference.answer, picture)[0]?.kind);
  return when(!!habits?.hasUnflushedWriter && isStart(trials[0]), cause('flush'));
}

function ignoresInput(trials: Trial[]): Cause[] | undefined {
  const [{ head }] = trials;
  const isSame = (trial: Trial): boolean =>
    trial.head === head && (hasOutput(trial) || !failed(trial));
  if (trials.length < 2 || head.trim() === '' || !trials.every(isSame)) return undefined;
  // Outputs that were all cut off may only start alike.
  if (trials.every(({ verdict }) => verdict === 'output limit')) return undefined;
  const { difference, picture } = trials.find(failed) as Trial;
  const [found] = difference ? diagnose(difference.answer, picture) : [];
  const drawn = found?.kind === 'size' ? difference?.answer.count : 0;
  return [cause('ignored', trials.find((trial) => !failed(trial))?.picture.width ?? drawn ?? 0)];
}

const printsTheSame = (trials: Trial[]): boolean =>
  trials.every(({ head }) => head === trials[0].head);

/** C goes on in silence when a file is missing, and any program does when the file is there. */
function readsFile(trials: Trial[], habits?: Habits): Cause[] | undefined {
  if (!habits?.file || trials.length < 2 || !printsTheSame(trials)) return undefined;
  const { line, name } = habits.file;
  return [{ ...cause('file', line, name), basis: 'error', line }];
}

function readsArguments(trials: Trial[], blamed?: number, habits?: Habits): Cause[] | undefined {
  const line = habits?.argumentsLine;
  if (!line || (blamed ?? line) !== line || !printsTheSame(trials) || !trials.every(failed))
    return undefined;
  return [{ ...cause('argv', line), basis: 'error', line }];
}

/** If a trial printed this other carpet, the causes in how it is spelled. */
function printed({ difference, picture }: Trial, depth: number): Cause[] | undefined {
  const other = new Carpet(Math.min(depth, 1000), picture.carpet.pattern);
  const answer = difference?.answer;
  if (!answer?.complete || other.height !== BigInt(answer.count) || other.width > 19683n)
    return undefined;
  const expected = createPicture(other, picture);
  const loose = { ...answer, loose: true };
  return fits(loose, expected) ? [] : respelled(loose, expected);
}

export function takesDepth(trials: Trial[]): Cause[] | undefined {
  const [first, second] = trials;
  if (first.input !== first.picture.width || first.head === second?.head) return undefined;
  const spelling = printed(first, first.input);
  // At 3, two levels too many look the same. Those leave the next size a picture of its own.
  if (
    !spelling ||
    (second &&
      printed(second, second.picture.carpet.depth + first.input - first.picture.carpet.depth))
  )
    return undefined;
  return [cause('depth', first.input, spelling.length > 0)];
}

function takesSize(trials: Trial[]): Cause[] | undefined {
  const drawsItsInput = (trial: Trial): boolean => {
    const base = trial.picture.carpet.pattern[0].length;
    return trial.input === base && trial.picture.carpet.depth === base && !!printed(trial, 1);
  };
  return when(trials.some(drawsItsInput), cause('width'));
}

function truncatesLogarithm(trials: Trial[], habits?: Habits): Cause[] | undefined {
  if (habits && !habits.takesLogarithm) return undefined;
  // The powers of 3 whose logarithm, as a quotient of doubles, is short of a whole number.
  const fallsShort = ({ input }: Trial): boolean => input === 243 || input === 59049;
  const failure = trials.find(failed);
  if (!failure || trials.some((trial) => failed(trial) !== fallsShort(trial))) return undefined;
  // A crash says nothing of levels, unless a larger size then works.
  const lacksLevel =
    failure.difference && hasOutput(failure)
      ? diagnose(failure.difference.answer, failure.picture).some(({ kind }) =>
          ['size', 'levels', 'corner', 'mixed'].includes(kind),
        )
      : failure.verdict === 'runtime error' && !failed(trials[trials.length - 1]);
  return when(
    trials.length > 1 && lacksLevel,
    cause('logarithm', failure.input, failure.picture.carpet.depth),
  );
}

/** One or two sizes that pass may only be too small to reach a slip in the recursion. */
function outgrows(trials: Trial[], { kind }: Cause): Cause[] | undefined {
  const first = trials.findIndex(failed);
  const crashes = trials.slice(first).every(({ verdict }) => verdict === 'runtime error');
  const [from, side] = [trials[first], trials[trials.length - 1]].map(({ picture }) => picture);
  const isLate = first > 0 && from.carpet.depth > TELLING_DEPTH;
  return when(
    isLate && crashes && ['index', 'segfault'].includes(kind),
    cause('array', from.width, side.width),
  );
}

/** At size 3 many mistakes look alike, so a larger picture is asked, if it is wrong too. */
function witnessOf(trials: Trial[]): Trial {
  const [smallest, ...others] = trials.filter(failed);
  const tells = ({ verdict, picture }: Trial): boolean =>
    verdict === smallest.verdict && picture.carpet.depth <= TELLING_DEPTH;
  return (hasOutput(smallest) && others.findLast(tells)) || smallest;
}

function fromOutput(trials: Trial[], habits?: Habits): Cause[] {
  const witness = witnessOf(trials);
  if (!hasOutput(witness) || !witness.difference) return [];
  // A program's own output has not been through a web page, but its source may have.
  const line = habits?.noBreakLine ?? 0;
  const pasted: Cause = { ...cause('pasted', line, '\xa0'), kind: 'nbsp', basis: 'error', line };
  return diagnose(witness.difference.answer, witness.picture).map((found) => ({
    ...(found.kind === 'nbsp' && line ? pasted : found),
    size: witness.picture.width,
  }));
}
