// A judgement as lines, as a row of a table, or as JSON.
import { commandLine } from '@carpet/core/internal';
import {
  columnsOf,
  conclusion,
  type Finding,
  failed,
  isDialect,
  type Judgement,
  labelOf,
  type Messages,
  MOST_TRACED,
  type Passage,
  type Phrase,
  padded,
  reportFinding,
  sideOf,
  type Task,
  type Trial,
  toned,
  type Verdict,
  visible,
} from '@carpet/exercise';
import type { SourceFile } from './build.js';

export interface Result extends Judgement {
  file: string;
  source?: SourceFile;
  finding?: Finding;
  /** Why it is not judged. */
  refusal?: string;
}

export const canSearch = ({ source, causes }: Result): boolean =>
  isDialect(source?.language) && !causes.some(({ kind }) => kind === 'cpp');

export const peakOf = (trials: Trial[], part: 'seconds' | 'megabytes'): number =>
  Math.max(0, ...trials.map((trial) => trial[part] ?? 0));

const verdictIn = (verdict: Verdict, say: Messages): Phrase =>
  toned(verdict === 'accepted' ? 'right' : 'wrong', padded(say.verdicts[verdict], 13));
const usage = (seconds: number, megabytes: number | null): string =>
  `${seconds.toFixed(2)} s${megabytes === null ? '' : `${megabytes} MB`.padStart(9)}`;

export function trialLine(trial: Trial, { cases }: Task, say: Messages): Phrase {
  const width = Math.max(8, ...cases.map((each) => columnsOf(labelOf(each, say))));
  return [
    `${padded(labelOf(trial, say), width)}  `,
    verdictIn(trial.verdict, say),
    `  ${usage(trial.seconds, trial.megabytes)}`,
  ];
}

/** All that follows the lines of the sizes. */
export function details(result: Result, say: Messages): Passage[] {
  if (result.trials.length === 0) return conclusion(result, say);
  const unmeasured = process.platform === 'linux' ? [] : [say.unmeasured];
  return [...unmeasured, '', ...conclusion(result, say)];
}

export function fixLines(result: Result, wasAsked: boolean, say: Messages): Passage[] {
  if (result.finding) return ['', ...reportFinding(result.finding, say)];
  if (result.verdict === 'accepted' || canSearch(result) === wasAsked) return [];
  return ['', wasAsked ? say.notOffered : say.tryFix];
}

/** Where the trace can show a wrong cell, the command that does. `task` is the flags that set the task. */
export function traceLines(
  { trials, source, file, finding }: Result,
  task: string[],
  hasSizes: boolean,
  say: Messages,
): Passage[] {
  const { verdict, label, size, isDepth, picture } = trials.find(failed) ?? {};
  if (
    finding?.fix ||
    verdict !== 'wrong answer' ||
    !picture ||
    sideOf(picture) > MOST_TRACED ||
    !isDialect(source?.language)
  )
    return [];
  const words = [
    ...task,
    !hasSizes || size === undefined
      ? '--case'
      : isDepth && !task.includes('--task')
        ? '--depth'
        : '--size',
    label ?? '',
    file,
  ];
  return [say.tryTrace(visible(commandLine(words)))];
}

/** Makes the head of a table of these files, and the function that gives a row. */
export function tableOf(files: string[], say: Messages): [Phrase, (result: Result) => Phrase] {
  const { file, verdict, sizes, time, memory, cause } = say.table;
  const width = 2 + Math.max(...[file, ...files.map(visible)].map((name) => columnsOf(name)));
  const head =
    padded(file, width) +
    padded(verdict, 15) +
    padded(sizes, 7) +
    padded(time, 9) +
    padded(memory, 8) +
    cause;
  const row = ({ file, verdict, trials, causes, finding, refusal }: Result): Phrase => {
    const [seconds, megabytes] = [peakOf(trials, 'seconds'), peakOf(trials, 'megabytes')];
    const figures = trials.length
      ? [
          `${trials.filter((trial) => !failed(trial)).length}/${trials.length}`,
          `${seconds.toFixed(2)} s`,
          megabytes ? `${megabytes} MB` : '',
        ]
      : [];
    const why = [
      finding?.fix && say.fixLine(finding.fix.line),
      refusal ?? causes[0]?.message(say).split(/(?<=\.) /)[0],
    ];
    const rest =
      [7, 9, 8].map((columns, i) => padded(figures[i] ?? '', columns)).join('') +
      why.filter(Boolean).join(' ');
    return [padded(visible(file), width), verdictIn(verdict, say), `  ${rest}`.trimEnd()];
  };
  return [toned('strong', head), row];
}

export function asJson(
  { file, verdict, trials, causes, finding, refusal }: Result,
  say: Messages,
): object {
  return {
    file,
    verdict,
    sizes: trials.map(({ label, size, verdict, seconds, megabytes }) => ({
      case: label,
      size: size ?? null,
      verdict,
      seconds: Number(seconds.toFixed(3)),
      megabytes,
    })),
    causes: refusal
      ? [{ kind: 'refused', message: refusal }]
      : causes.map(({ kind, message }) => ({ kind, message: message(say) })),
    fix: finding?.fix ?? null,
  };
}
