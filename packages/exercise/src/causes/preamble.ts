// What comes above the picture.

import type { Answer } from '../answer/lines.js';
import { foreignIn, type Picture } from '../answer/picture.js';
import { type Cause, fits, quoted } from './cause.js';

const MOST_LINES = 20;

export const BLANK: Cause = {
  kind: 'blank',
  text: 'There is a blank line above the picture. Print the newline after each row, not before it.',
};

const words = (text: string): Cause => ({
  kind: 'prompt',
  text: `The output starts with ${quoted(text.trim())}, ${/^(undefined|None|null)+$/.test(text) ? 'a value that was never set' : 'a prompt or a debugging print'}. Print the picture and nothing else.`,
});

const below = (answer: Answer, skip: number): Answer => ({
  ...answer,
  count: answer.count - skip,
  line: (y) => answer.line(y + skip),
});

/** The answer as it is, and then with more and more taken off the top, while that is not picture. */
export function* bodies(answer: Answer, picture: Picture): Generator<[Answer, Cause[]]> {
  const top = picture.line(0);
  let causes: Cause[] = [];
  for (let skip = 0; skip < Math.min(answer.count, MOST_LINES); skip++) {
    const body = below(answer, skip);
    yield [body, causes];
    const first = body.line(0);
    const isWords = foreignIn(first, picture) !== '';
    const before = causes[0]?.kind === 'prompt' ? causes : undefined;
    if (isWords && first.endsWith(top)) {
      const inline = before ?? [words(first.slice(0, -top.length))];
      yield [{ ...body, line: (y) => (y ? body.line(y) : top) }, inline];
    }
    if (!isWords && first.trim()) break;
    causes = before ?? [isWords ? words(first) : BLANK];
  }

  // Anything at all may come above a picture that is wholly right.
  const spare = answer.count - picture.height;
  if (answer.complete && spare > 0 && fits(below(answer, spare), picture)) {
    const text = `The picture is right, but ${spare === 1 ? 'a line comes' : `${spare} lines come`} above it, starting with ${quoted(answer.line(0))}. Look for a print left in from debugging.`;
    yield [below(answer, spare), [{ kind: 'above', text }]];
  }
}
