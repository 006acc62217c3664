import { type Answer, someLine } from './lines.js';
import type { Picture } from './picture.js';

export interface Cause {
  kind: string;
  /** What happened, and what to do about it. */
  text: string;
  /** Patterns to show side by side, under their titles. */
  patterns?: Record<string, readonly string[]>;
  /** Slips in a program, each of which gives exactly this output. */
  slips?: string[];
}

/** A mistake that predicts the whole answer. It gives its causes only if the answer bears it out. */
export type Theory = (answer: Answer, picture: Picture) => Cause[] | undefined;

/** What a theory says that the output is. */
export type Prediction = Pick<Picture, 'height' | 'line'>;

/** Whether the answer is as predicted, as far as it was read. */
export function fits(answer: Answer, { height, line }: Prediction): boolean {
  const { count, complete, loose } = answer;
  // The last line that was read may have been cut.
  const isCut = (y: number): boolean => !complete && y === count - 1;
  const tidy = (text: string): string => (loose ? text.trimEnd() : text);
  const all = {
    ...answer,
    count: complete ? Math.max(height, count) : count,
    line: (y: number) => (y < count ? answer.line(y) : ''),
  };
  return !someLine(all, (text, y) => {
    const predicted = y < height ? line(y) : '';
    return isCut(y) ? !predicted.startsWith(tidy(text)) : tidy(text) !== tidy(predicted);
  });
}

export function when(holds: boolean, kind: string, text: string): Cause[] | undefined {
  return holds ? [{ kind, text }] : undefined;
}

/** Some text of the answer's, for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}
