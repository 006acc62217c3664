// What a failed or slow trial looked like.

import { type Passage, report, visible } from '@carpet/exercise';
import type { Trial } from './trial.js';

const MOST_LINES = 20;

export function describe(trial: Trial, isExplained: boolean): Passage[] {
  const { verdict, difference, picture } = trial;
  if (verdict === 'time limit') return timeLimit(trial);
  if (verdict === 'runtime error') return crash(trial);
  const differs = difference ? report(difference, picture) : [];
  if (verdict !== 'output limit') return differs;
  const stopped = `It was stopped after ${trial.outputBytes} bytes, far more than the answer has.`;
  return [isExplained ? stopped : `${stopped} Look for a loop that never ends.`, ...differs];
}

/** Advice on printing, if the system saw a write for every few characters. */
export function slowPrinting({ writes, bytes, picture }: Trial): string | undefined {
  if (writes < 1000 + 4 * picture.height || bytes < writes / 2 || bytes / writes > 16)
    return undefined;
  return `It made over ${writes} writes, so it prints about one character at a time. Build each line, or the whole picture, and print it at once.`;
}

function timeLimit(trial: Trial): string[] {
  const { bytes, difference, picture, seconds } = trial;
  const stopped = `It was stopped after ${Number(seconds.toFixed(1))} s`;
  const stuck = 'a loop that never ends';
  if (bytes === 0) {
    return [
      `${stopped}, having printed nothing.`,
      `So the time goes on computing. Look for work that is done again and again, or ${stuck}.`,
    ];
  }
  if (!difference)
    return [`${stopped}, having printed the right picture. Look for ${stuck}, after it.`];
  return [
    `${stopped}, having printed ${difference.answer.count} of ${picture.height} lines.`,
    slowPrinting(trial) ?? `Look at what it does for each cell or line, and for ${stuck}.`,
  ];
}

function crash({ status, stderr: [, end] }: Trial): string[] {
  const how =
    typeof status === 'number' ? `exited with status ${status}` : `was ended by ${status}`;
  if (!end.trim()) return [`It ${how}, and wrote nothing on stderr.`];
  return [`It ${how}. The end of its stderr:`, '', ...quotedLines(end).slice(-MOST_LINES), ''];
}

/** Another program's words, indented and harmless. */
export function quotedLines(text: string): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  return lines.map((line) => `  ${visible(line.replaceAll('\t', '    '))}`.trimEnd());
}
