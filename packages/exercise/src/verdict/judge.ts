// The loop over sizes, for every runtime.
import type { Cause } from '../causes/cause.js';
import type { Messages } from '../words/en.js';
import { compileErrorsOf } from './errors.js';
import { causesOf, takesDepth } from './together.js';
import {
  failed,
  type Outcome,
  outputLimit,
  type Submission,
  type Task,
  type Trial,
  trialOf,
  type Verdict,
} from './trial.js';

/** Thrown by a runtime that cannot run a program as a judge would. It is no verdict on the program. */
export class OwnLimit extends Error {
  readonly kind: keyof Messages['limits'];
  constructor(kind: OwnLimit['kind'], what = '') {
    super(what);
    this.kind = kind;
  }
}

/** Runs a program once, from a fresh state, and stops it past so many bytes of output. */
export type Runner = (task: Task, outputBytes: number) => Promise<Outcome>;

/** A program that can run, or else what its compiler said against it. */
export type Built = { run: Runner } | { errors: string };

/** How one language is run in one app. Its calls throw if the app's job is stopped. */
export interface Runtime {
  /** Finds or fetches its tools. It is quick when called again. */
  prepare(): Promise<void>;
  compile(text: string): Promise<Built>;
}

export interface Judging {
  strict?: boolean;
  /** Whether a trial makes the larger sizes needless. */
  stopsAt?(trial: Trial): boolean;
  onTrial?(trial: Trial): void;
}

export interface Judgement {
  verdict: Verdict;
  trials: Trial[];
  /** What its compiler said against it. */
  errors?: string;
  causes: Cause[];
  /** What kept it from being judged. */
  limit?: OwnLimit;
}

/** Compiles a program once, and runs it on each task. A bare command has no submission. */
export async function judge(
  runtime: Runtime,
  submission: Submission | undefined,
  tasks: Task[],
  { strict, stopsAt, onTrial }: Judging = {},
): Promise<Judgement> {
  await runtime.prepare();
  const trials: Trial[] = [];
  try {
    const built = await runtime.compile(submission?.text ?? '');
    if ('errors' in built) {
      const causes = submission ? compileErrorsOf(built.errors, submission) : [];
      return { verdict: 'compile error', trials, errors: built.errors, causes };
    }
    for (const task of tasks) {
      const trial = trialOf(task, await built.run(task, outputLimit(task.picture)), strict);
      trials.push(trial);
      onTrial?.(trial);
      // A carpet 27 levels deep would take all the memory there is.
      if (stopsAt?.(trial) || (trials.length === 2 && takesDepth(trials))) break;
    }
  } catch (limit) {
    if (!(limit instanceof OwnLimit)) throw limit;
    if (!trials.some(failed)) return { verdict: 'not judged', trials, causes: [], limit };
  }
  const failure = trials.find(failed);
  const causes = failure ? causesOf(trials, submission) : [];
  return { verdict: failure?.verdict ?? 'accepted', trials, causes };
}
