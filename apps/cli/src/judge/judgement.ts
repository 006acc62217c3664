import {
  type Cause,
  causesOf,
  compileErrorOf,
  failed,
  outputLimit,
  type Task,
  type Trial,
  takesDepth,
  trialOf,
  type Verdict,
} from '@carpet/exercise';
import { type Compiled, compile, type Workshop } from './compile.js';
import { execute } from './execute.js';
import { checkRoom } from './folder.js';

export interface Rules extends Workshop {
  seconds: number;
  strict?: boolean;
  /** Whether a trial makes the larger sizes needless. */
  stopsAt?(trial: Trial): boolean;
  onTrial?(trial: Trial): void;
}

export interface Judgement extends Compiled {
  verdict: Verdict;
  trials: Trial[];
  /** The notes come last. */
  causes: Cause[];
}

/** Compiles a solution, and runs it on each task. */
export async function judge(command: string[], tasks: Task[], rules: Rules): Promise<Judgement> {
  const compiled = await compile(command, rules);
  const { launch, errors = '', source, notes } = compiled;
  if (!launch) {
    const causes = [...(source ? [compileErrorOf(errors, source)] : []), ...notes];
    return { ...compiled, verdict: 'compile error', trials: [], causes };
  }
  const trials: Trial[] = [];
  for (const task of tasks) {
    const outcome = await execute(launch, `${task.input}\n`, {
      ...rules,
      outputBytes: outputLimit(task.picture),
    });
    // A JVM keeps to the limit by itself.
    if (outcome.status !== 0 && /OutOfMemoryError: Java heap/.test(outcome.stderr))
      outcome.exceeded ??= 'memory limit';
    const trial = trialOf(task, outcome, rules.strict);
    if (failed(trial)) checkRoom(rules.folder);
    trials.push(trial);
    rules.onTrial?.(trial);
    // A carpet 27 levels deep would take all the memory there is.
    if (rules.stopsAt?.(trial) || (trials.length === 2 && takesDepth(trials))) break;
  }
  const failure = trials.find(failed);
  const causes = [...(failure ? causesOf(trials, source) : []), ...notes];
  return { ...compiled, verdict: failure?.verdict ?? 'accepted', trials, causes };
}
