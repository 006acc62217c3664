import { type Answer, someLine } from './lines.js';
import type { Picture } from './picture.js';

export interface Cause {
  kind: string;
  /** What happened, and what to do about it. */
  text: string;
}

/** A mistake that predicts the whole answer. It gives its causes only if the answer bears it out. */
export type Theory = (answer: Answer, picture: Picture) => Cause[] | undefined;

/** Whether the answer is this picture, whatever the spaces at the ends of its lines. */
export function fits(answer: Answer, { height, line }: Pick<Picture, 'height' | 'line'>): boolean {
  const lines = answer.complete ? Math.max(height, answer.count) : answer.count;
  const all = {
    ...answer,
    count: lines,
    line: (y: number) => (y < answer.count ? answer.line(y) : ''),
  };
  return !someLine(all, (text, y) => text.trimEnd() !== (y < height ? line(y).trimEnd() : ''));
}

/** Some text of the answer's, for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}
