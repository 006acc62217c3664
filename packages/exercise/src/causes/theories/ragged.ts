// The slips that beginners make in a picture whose lines differ in length.
import { type Picture, withoutEndSpaces } from '../../answer/picture.js';
import { type Cause, cause, fits, type Theory } from '../cause.js';

type Redrawing = (y: number, picture: Picture) => string;

const lengthened =
  (by: number): Redrawing =>
  (y, { line }) =>
    by < 0 ? line(y).slice(0, by) : line(y) + line(y).slice(-1).repeat(by);

/** Of two that predict one output, the first is the simpler story. */
const REDRAWINGS: [Cause, Redrawing][] = [
  [cause('unindented'), (y, { line }) => line(y).trimStart()],
  [cause('upside-down'), (y, { line, height }) => line(height - 1 - y)],
  [cause('mirrored'), (y, { line, width }) => [...line(y).padEnd(width)].reverse().join('')],
  ...[-1, 1, -2, 2].map((by): [Cause, Redrawing] => [cause('line-length', by), lengthened(by)]),
  [cause('indented'), (y, { line }) => ` ${line(y)}`],
];

/** In a picture of fewer lines, these would fit by chance. */
const FEWEST_LINES = 2;

export const redrawn: Theory = (answer, picture) => {
  const { height, isPadded } = picture;
  if (isPadded || !answer.complete || height < FEWEST_LINES) return undefined;
  const found = REDRAWINGS.find(([, redraw]) =>
    fits(answer, { height, line: (y) => redraw(y, picture) }),
  );
  return found && [found[0]];
};

/** Every line is right, but for one that is missing or extra. */
export const lineOut: Theory = (answer, { height, line, isPadded, characters }) => {
  const more = answer.count - height;
  if (isPadded || !answer.complete || Math.abs(more) !== 1) return undefined;
  let at = 0;
  const common = Math.min(height, answer.count);
  while (at < common && withoutEndSpaces(answer.line(at)) === line(at)) at++;
  // Words and blank lines have causes of their own.
  const extra = more > 0 ? answer.line(at) : characters;
  if (!extra || [...extra].some((each) => !characters.includes(each))) return undefined;
  const predicted = (y: number): string =>
    y < at ? line(y) : more > 0 && y === at ? extra : line(y - more);
  if (!fits(answer, { height: answer.count, line: predicted })) return undefined;
  return [cause(more > 0 ? 'line-more' : 'line-fewer', at + 1)];
};
