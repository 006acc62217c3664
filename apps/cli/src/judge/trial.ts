import { Carpet } from '@carpet/core';
import { compare } from '../answer/compare.js';
import { createPicture } from '../answer/picture.js';
import { report } from '../answer/report.js';
import { type Paint, visible } from '../io/terminal.js';
import { type Execution, execute, type Limits } from './execute.js';

const STDERR_LINES = 20;
export const SLOW_HINT =
  'Printing one character at a time is the usual cause. Build each line, or the whole picture, and print it at once.';

export interface Trial {
  size: number;
  verdict: 'accepted' | 'wrong answer' | 'time limit' | 'runtime error' | 'output limit';
  seconds: number;
  /** Why it failed. */
  explain(paint: Paint): string[];
}

/** Runs a solution on one size, and judges what it did. */
export async function attempt(
  command: string[],
  size: number,
  options: Omit<Limits, 'outputBytes'> & { strict?: boolean },
): Promise<Trial> {
  // Room for separators, UTF-16 and prompts, so that they get a diagnosis.
  const outputBytes = 6 * size * (size + 1) + 2 ** 16;
  const run = await execute(command, `${size}\n`, { ...options, outputBytes });
  options.signal.throwIfAborted();
  const picture = createPicture(Carpet.ofSize(size));
  const difference = compare(run.stdout, picture, {
    strict: options.strict,
    cutOff: !!run.exceeded,
  });
  const judged = (verdict: Trial['verdict'], explain: Trial['explain']): Trial => ({
    size,
    verdict,
    seconds: run.seconds,
    explain,
  });
  const differs = (paint: Paint): string[] =>
    difference ? report(difference, picture, paint) : [];

  if (run.exceeded === 'time limit') {
    const lines = difference?.answer.count ?? size;
    const stopped = `It was stopped after ${options.seconds} s, having printed ${lines} of ${size} lines.`;
    const stuck = 'Look for a loop that never ends, or a read of more input than N.';
    return judged('time limit', () => [stopped, size < 243 || lines >= size ? stuck : SLOW_HINT]);
  }
  if (run.exceeded) {
    const flood = `It was stopped after ${outputBytes} bytes, and the answer has ${size * (size + 1)}. Look for a loop that never ends.`;
    return judged('output limit', (paint) => [flood, ...differs(paint)]);
  }
  if (run.status !== 0) return judged('runtime error', () => crash(run));
  return judged(difference ? 'wrong answer' : 'accepted', differs);
}

function crash({ status, stderr }: Execution): string[] {
  const how =
    typeof status === 'number' ? `exited with status ${status}` : `was ended by ${status}`;
  if (!stderr.trim()) return [`It ${how}, and wrote nothing on stderr.`];
  const lines = stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES);
  const show = (line: string): string => `  ${visible(line.replaceAll('\t', '    '))}`.trimEnd();
  return [`It ${how}. The end of its stderr:`, '', ...lines.map(show)];
}
