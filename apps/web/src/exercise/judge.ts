// Judges, searches and traces a program in the sandbox. What is said of it comes from the package.
import { Carpet } from '@carpet/core';
import {
  type Attempt,
  createPicture,
  type Finding,
  findFix,
  fuelled,
  type Judgement,
  judge as judgeWith,
  PYTHON_NAME,
  type Runtime,
  SCRIPT_NAME,
  type Submission,
  type Task,
  type Trace,
  type Trial,
  traceOf,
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

export interface Judged extends Judgement {
  program: Program;
}

function runtimeOf(sandbox: Sandbox, language: PageLanguage, signal: AbortSignal): Runtime {
  const prepare = (): Promise<void> => sandbox.prepare(language, signal);
  return {
    prepare,
    async compile(given) {
      const errors = await sandbox.ask('check', [language, given], ATTEMPT_SECONDS, signal);
      if (errors) return { errors };
      const text = language === 'Python' ? given : await fuelled(given);
      return {
        async run(task, bytes) {
          await prepare();
          const fuel = BASE_FUEL + FUEL_A_CELL * task.input ** 2;
          const start = performance.now();
          const ran = await sandbox
            .ask(
              'run',
              [language, text, { input: `${task.input}\n`, bytes, fuel }],
              secondsFor(language, task),
              signal,
            )
            .catch((error): Ran => {
              if (!(error instanceof Overdue)) throw error;
              return { output: new Uint8Array(), stderr: '', status: 0, exceeded: 'time limit' };
            });
          if (ran.isFatal) sandbox.end();
          return { ...ran, seconds: (performance.now() - start) / 1000, megabytes: null };
        },
      };
    },
  };
}

export async function judge(
  sandbox: Sandbox,
  program: Program,
  signal: AbortSignal,
  onTrial: (trials: Trial[]) => void,
): Promise<Judged> {
  const trials: Trial[] = [];
  const judgement = await judgeWith(runtimeOf(sandbox, program.language, signal), program, TASKS, {
    stopsAt: ({ verdict }) => verdict === 'time limit',
    onTrial(trial) {
      trials.push(trial);
      onTrial(trials);
    },
  });
  return { ...judgement, program };
}

export async function search(
  sandbox: Sandbox,
  { program, trials, causes }: Judged,
  stop: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Finding> {
  const { language } = program;
  await sandbox.prepare(language, stop);
  const signal = AbortSignal.any([stop, AbortSignal.timeout(SEARCH_SECONDS * 1000)]);
  const finding = await findFix(
    {
      submission: program,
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
            .ask(
              'attempt',
              [
                language,
                language === 'Python' ? sources[index] : await fuelled(sources[index]),
                ration,
              ],
              2 + ration.fuel / 3e6,
              signal,
            )
            .catch(() => signal.throwIfAborted());
          if (attempt) attempts.set(index, attempt);
        }
        return attempts;
      },
      runtime: runtimeOf(sandbox, language, signal),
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
