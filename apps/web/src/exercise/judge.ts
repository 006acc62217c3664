// Judges, searches and traces a program in the sandbox. What is said of it comes from the package.
import { Carpet } from '@carpet/core';
import {
  type Attempt,
  type Cause,
  causesOf,
  compileErrorOf,
  createPicture,
  type Finding,
  failed,
  findFix,
  outputLimit,
  PYTHON_NAME,
  SCRIPT_NAME,
  type Submission,
  type Task,
  type Trace,
  type Trial,
  takesDepth,
  traceOf,
  trialOf,
} from '@carpet/exercise';
import type { PageLanguage, Ran } from './sandbox/jobs.js';
import { Overdue, type Sandbox } from './sandbox/sandbox.js';

export const TASKS: Task[] = [1, 2, 3, 4, 5, 6, 7].map((depth) => ({
  input: 3 ** depth,
  picture: createPicture(new Carpet(depth)),
}));

/** Python in a browser takes about three times as long as on a judge, which shows at the last size. */
const secondsFor = (language: PageLanguage, { input }: Task): number =>
  language === 'Python' && input === 2187 ? 15 : 5;
/** Turns of JavaScript's loops: enough to fill a page of 6561, and so many more for each cell. */
const [BASE_FUEL, FUEL_A_CELL] = [5e7, 100];
const [SEARCH_SECONDS, ATTEMPT_SECONDS, TRACE_SECONDS] = [60, 10, 30];

export interface Program extends Submission {
  language: PageLanguage;
}

export const programOf = (language: PageLanguage, text: string): Program => ({
  language,
  text,
  name: language === 'Python' ? PYTHON_NAME : SCRIPT_NAME,
});

export interface Judged {
  program: Program;
  trials: Trial[];
  /** What its compiler said against it. */
  errors?: string;
  causes: Cause[];
}

export async function judge(
  sandbox: Sandbox,
  program: Program,
  signal: AbortSignal,
  onTrial: (trials: Trial[]) => void,
  tasks = TASKS,
): Promise<Judged> {
  const { language, text } = program;
  await sandbox.prepare(language, signal);
  const errors = await sandbox.ask('check', [language, text], ATTEMPT_SECONDS, signal);
  if (errors) return { program, trials: [], errors, causes: [compileErrorOf(errors, program)] };

  const trials: Trial[] = [];
  for (const task of tasks) {
    const ration = {
      input: `${task.input}\n`,
      bytes: outputLimit(task.picture),
      fuel: BASE_FUEL + FUEL_A_CELL * task.input ** 2,
    };
    const start = performance.now();
    const ran = await sandbox
      .ask('run', [language, text, ration], secondsFor(language, task), signal)
      .catch((error): Ran => {
        if (!(error instanceof Overdue)) throw error;
        return { output: new Uint8Array(), stderr: '', status: 0, exceeded: 'time limit' };
      });
    trials.push(
      trialOf(task, { ...ran, seconds: (performance.now() - start) / 1000, megabytes: null }),
    );
    onTrial(trials);
    if (ran.isFatal) sandbox.end();
    // A larger size would only take longer.
    if (ran.isFatal || ran.exceeded === 'time limit' || (trials.length === 2 && takesDepth(trials)))
      break;
  }
  return { program, trials, causes: trials.some(failed) ? causesOf(trials, program) : [] };
}

export async function search(
  sandbox: Sandbox,
  { program, trials, causes }: Judged,
  stop: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Finding> {
  const { language, text } = program;
  await sandbox.prepare(language, stop);
  const signal = AbortSignal.any([stop, AbortSignal.timeout(SEARCH_SECONDS * 1000)]);
  const finding = await findFix(
    {
      source: text,
      dialect: language,
      tasks: TASKS,
      trials,
      causes,
      signal,
      onProgress: (tried, all) => onProgress(tried / all),
    },
    {
      lanes: 1,
      batch: 200,
      load: async (sources) => async (indexes, ration) => {
        const attempts = new Map<number, Attempt>();
        for (const index of indexes) {
          await sandbox.prepare(language, signal);
          // A candidate that brings the worker down is only a wrong one.
          const attempt = await sandbox
            .ask('attempt', [language, sources[index], ration], 2 + ration.fuel / 3e6, signal)
            .catch(() => signal.throwIfAborted());
          if (attempt) attempts.set(index, attempt);
        }
        return attempts;
      },
      async confirm(source, tasks) {
        const again = await judge(sandbox, programOf(language, source), signal, () => {}, tasks);
        return again.trials.length === tasks.length && !again.trials.some(failed);
      },
    },
  );
  stop.throwIfAborted();
  return finding;
}

/** A program's steps at one size, and the error that ended it, if any did. */
export async function record(
  sandbox: Sandbox,
  { language, text }: Program,
  size: number,
  signal: AbortSignal,
): Promise<[Trace, string]> {
  await sandbox.prepare(language, signal);
  const errors = await sandbox.ask('check', [language, text], ATTEMPT_SECONDS, signal);
  if (errors) return [traceOf({ events: [], isCut: false }), errors];
  const recording = await sandbox
    .ask('record', [language, text, size], TRACE_SECONDS, signal)
    .catch((error) => {
      if (!(error instanceof Overdue)) throw error;
      return { events: [], isCut: true, stderr: '' };
    });
  return [traceOf(recording), recording.isCut ? '' : recording.stderr];
}
