// What comes above the picture.

import type { Answer } from '../answer/lines.js';
import { foreignIn, type Picture } from '../answer/picture.js';
import { type Cause, cause, fits, quoted } from './cause.js';

const MOST_LINES = 20;

const words = (text: string): Cause => cause('prompt', quoted(text.trim()));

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
    causes = before ?? [isWords ? words(first) : cause('blank')];
  }

  // Anything at all may come above a picture that is wholly right.
  const spare = answer.count - picture.height;
  if (answer.complete && spare > 0 && fits(below(answer, spare), picture)) {
    yield [below(answer, spare), [cause('above', spare, quoted(answer.line(0)))]];
  }
}
