// Right solutions in many styles. A comment marks the line that decides the filled cells (@filled),
// the empty ones (@empty), or all those in a band of rows (@0, @1, @2). A function whose parameters
// are y, x and side is called for the block that holds the cell; with no side, for the cell itself.
import fs from 'node:fs';

export const STYLES = fs.readdirSync(new URL('styles', import.meta.url)).flatMap((file) =>
  fs
    .readFileSync(new URL(`styles/${file}`, import.meta.url), 'utf8')
    .split(/^=== /m)
    .slice(1)
    .map((part) => ({ name: part.slice(0, part.indexOf('\n')), text: part.replace(/.*\n/, '') })),
);

/** The line that decides a cell of the carpet of size 9. */
export function lineFor(text, y, isFilled) {
  const marks = [isFilled ? '@filled' : '@empty', `@${Math.floor(y / 3)}`];
  return 1 + text.split('\n').findIndex((line) => marks.some((mark) => line.includes(mark)));
}
