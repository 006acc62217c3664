// A right picture among other text, such as a prompt or a signature.
import type { Answer } from './lines.js';
import { foreignIn, type Picture, withoutEndSpaces } from './picture.js';

/** What alone keeps an answer from being right, if that is only text around it, or spaces at the ends of lines. */
export function framingOf(answer: Answer, picture: Picture): 'text' | 'spaces' | undefined {
  if (!answer.complete) return undefined;
  const { height } = picture;
  const given = (y: number): string => withoutEndSpaces(answer.line(y));
  const right = (y: number): string => withoutEndSpaces(picture.line(y));
  const isWord = (character = ''): boolean => foreignIn(character, picture) !== '';
  // A line of the picture's own characters is never forgiven.
  const isAside = (y: number): boolean => given(y) === '' || isWord(given(y));

  /** A prompt may have no line end, and nor may the last row. */
  function fits(top: number, y: number): boolean {
    const line = given(top + y);
    if (line === right(y)) return true;
    const from = y === 0 ? line.lastIndexOf(right(y)) : 0;
    if (from < 0 || !line.startsWith(right(y), from)) return false;
    const before = line.slice(0, from);
    const after = line.slice(from + right(y).length);
    return (
      (before === '' || isWord(before.trimEnd().at(-1))) &&
      (after === '' || (y === height - 1 && isWord(after.trimStart()[0])))
    );
  }

  let end = answer.count;
  while (end > height && isAside(end - 1)) end--;
  for (let top = 0; top + height <= answer.count; top++) {
    let y = 0;
    while (top + height >= end && y < height && fits(top, y)) y++;
    if (y === height) {
      const isBare =
        answer.count === height && [0, height - 1].every((at) => given(at) === right(at));
      return isBare ? 'spaces' : 'text';
    }
    if (!isAside(top)) break;
  }
  return undefined;
}
