// Mistakes that show only when all the sizes are seen together.
import { Carpet } from '@carpet/core';
import { type Cause, createPicture, diagnose, fits, respelled, when } from '@carpet/exercise';
import type { Trial } from './trial.js';

/** Enough levels to tell the theories apart, and few enough to try them all. */
const TELLING_DEPTH = 3;

const failed = ({ verdict }: Trial): boolean => verdict !== 'accepted';
const hasOutput = ({ verdict }: Trial): boolean =>
  verdict === 'wrong answer' || verdict === 'output limit';

/** Why a solution fails. The trials are in order of size, and one at least has failed. */
export function causesOf(trials: Trial[]): Cause[] {
  return (
    ignoresInput(trials) ??
    takesDepth(trials) ??
    takesSize(trials) ??
    truncatesLogarithm(trials) ??
    outgrows(trials) ??
    fromOutput(trials)
  );
}

function ignoresInput(trials: Trial[]): Cause[] | undefined {
  const [{ head }] = trials;
  const isSame = (trial: Trial): boolean =>
    trial.head === head && (hasOutput(trial) || !failed(trial));
  return when(
    trials.length > 1 && head.trim() !== '' && trials.every(isSame),
    'ignored',
    'The output is the same for every size, so the input is ignored. Look for a test value left in its place.',
  );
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
  const flags = spelling.length > 0 ? ', and name its characters with --filled and --empty' : '';
  const text = `Given ${first.input}, it draws ${first.input} levels, so it takes N for the depth. If your exercise gives the depth, use --depths 0-6${flags}.`;
  return [{ kind: 'depth', text }];
}

function takesSize(trials: Trial[]): Cause[] | undefined {
  const drawsItsInput = (trial: Trial): boolean => {
    const base = trial.picture.carpet.pattern[0].length;
    return trial.input === base && trial.picture.carpet.depth === base && !!printed(trial, 1);
  };
  return when(
    trials.some(drawsItsInput),
    'width',
    'It takes its input for the size, but --depths gives the depth. Leave --depths out.',
  );
}

function truncatesLogarithm(trials: Trial[]): Cause[] | undefined {
  // The powers of 3 whose logarithm, as a quotient of doubles, is short of a whole number.
  const fallsShort = ({ input }: Trial): boolean => input === 243 || input === 59049;
  const failure = trials.find(failed);
  if (!failure || trials.some((trial) => failed(trial) !== fallsShort(trial))) return undefined;
  // A crash says nothing of levels, unless a larger size then works.
  const lacksLevel =
    failure.difference && hasOutput(failure)
      ? diagnose(failure.difference.answer, failure.picture).some(({ kind }) =>
          ['size', 'levels', 'mixed'].includes(kind),
        )
      : failure.verdict === 'runtime error' && !failed(trials[trials.length - 1]);
  return when(
    trials.length > 1 && lacksLevel,
    'logarithm',
    `Only ${failure.input} is wrong, as with a truncated logarithm: in floating point it comes out just under ${failure.picture.carpet.depth}. Round it, or count the divisions in a loop.`,
  );
}

function outgrows(trials: Trial[]): Cause[] | undefined {
  const first = trials.findIndex(failed);
  const crashes = trials.slice(first).every(({ verdict }) => verdict === 'runtime error');
  if (first < 1 || !crashes) return undefined;
  const { stderr, status, picture } = trials[first];
  const start = `Only the largest sizes crash, from ${picture.width} on`;
  if (/recursion|stack.?overflow|call stack|overflowed its stack/i.test(stderr.join())) {
    return [
      {
        kind: 'stack',
        text: `${start}, and the stack is full. Recurse once for each level, and keep large arrays out of functions.`,
      },
    ];
  }
  if (/memory|bad_alloc/i.test(stderr[1].replace(/invalid memory/g, '')) || status === 'SIGKILL')
    return undefined;
  const side = trials[trials.length - 1].picture.width;
  return [
    {
      kind: 'array',
      text: `${start}, as with an array that is too small. It needs ${side} rows of ${side} cells and a terminator, and should be global or on the heap.`,
    },
  ];
}

/** At size 3 many mistakes look alike, so a larger picture is asked, if it is wrong too. */
function fromOutput(trials: Trial[]): Cause[] {
  const [smallest, ...others] = trials.filter(failed);
  if (!hasOutput(smallest)) return [];
  const witness =
    others.findLast(
      (trial) => trial.verdict === smallest.verdict && trial.picture.carpet.depth <= TELLING_DEPTH,
    ) ?? smallest;
  if (!witness.difference) return [];
  const causes = diagnose(witness.difference.answer, witness.picture);
  const seen = { kind: 'more', text: `The output for size ${witness.picture.width} shows why.` };
  return causes.length > 0 && witness !== smallest ? [seen, ...causes] : causes;
}
