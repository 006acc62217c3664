import { type Answer, someLine } from '../answer/lines.js';
import type { Picture } from '../answer/picture.js';
import { type Passage, toned, visible } from '../words/passage.js';

const MOST_SLIPS = 5;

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

export function reportCauses(causes: Cause[]): Passage[] {
  return causes.flatMap(({ kind, text, patterns, slips = [] }): Passage[] => {
    if (kind === 'more') return [text];
    const why =
      slips.length > 1
        ? [
            'Exactly this is printed when any one of these holds:',
            ...slips.slice(0, MOST_SLIPS).map((slip) => `  - ${slip}`),
          ]
        : slips.map((slip) => `Exactly this is printed when ${slip}.`);
    const panels = Object.entries(patterns ?? {}).map(([title, rows]) => ({
      title,
      lines: [...rows],
    }));
    const [first, ...rest] = text ? [visible(text), ...why] : why;
    return [
      [toned('strong', 'Likely cause:'), ' ', first],
      ...(patterns ? ['', { panels }] : []),
      ...rest,
    ];
  });
}

/** Some text of the answer's, for a message. */
export function quoted(text: string): string {
  return `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
}
