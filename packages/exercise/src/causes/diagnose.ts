import { type Answer, someLine } from '../answer/lines.js';
import { foreignIn, type Picture } from '../answer/picture.js';
import { type Cause, cause, fits, type Theory } from './cause.js';
import { bodies } from './preamble.js';
import { withoutStrays } from './strays.js';
import * as layout from './theories/layout.js';
import { lineOut, redrawn } from './theories/ragged.js';
import { respelled } from './theories/spelling.js';

/** With its stray characters and preamble put right, only the ends of its lines are wrong. */
const sound: Theory = (answer, picture) => {
  const isWhole = answer.complete && answer.count === picture.height;
  return isWhole && fits({ ...answer, loose: true }, picture) ? [] : undefined;
};

const THEORIES = [
  sound,
  redrawn,
  lineOut,
  layout.extraLines,
  layout.cutShort,
  layout.collapsed,
  layout.stopsAtNul,
  respelled,
];
/** These say less, so a task's own theories are tried before them. */
const LAST_THEORIES = [
  layout.offByOne,
  layout.doubleSpaced,
  layout.oneLine,
  layout.asList,
  layout.cellPerLine,
  layout.unterminated,
];

const UTF16 = /^(\ufffd\ufffd\0?[^\0]\0|([^\0]\0){3}|(\0[^\0]){3})/;

/**
 * Why an answer is wrong. Stray characters and a preamble are put right first; then a theory must
 * predict every line that was read. Failing that, only what is plain to see is named.
 */
export function diagnose(given: Answer, picture: Picture, own: Theory[] = []): Cause[] {
  if (given.complete && !someLine(given, (line) => line !== '')) return [cause('empty')];
  if (UTF16.test(given.line(0)) && given.line(0).includes(picture.line(0)[0]))
    return [cause('utf-16')];
  const [answer, strays] = withoutStrays(given, picture);
  // A theory that predicts the ends of the lines too beats any that does not.
  for (const loose of picture.isPadded ? [false, true] : [true]) {
    for (const [body, preamble] of bodies({ ...answer, loose }, picture)) {
      for (const theory of [...THEORIES, ...own, ...LAST_THEORIES]) {
        const causes = theory(body, picture);
        if (!causes) continue;
        const isRight = theory === sound;
        const ends = loose || isRight ? lineEnds(body, picture, isRight) : [];
        const all = [...strays, ...preamble, ...causes, ...ends];
        return all.length > 0 ? all : [cause('newline')];
      }
    }
  }
  return plainToSee(answer, picture, strays);
}

/** In what is no picture at all, a stray or a blank line means nothing. */
function plainToSee(answer: Answer, picture: Picture, strays: Cause[]): Cause[] {
  if (!answer.complete || someLine(answer, (line) => foreignIn(line, picture) !== '')) return [];
  const blank =
    answer.line(0) === '' && answer.count === picture.height + 1 ? [cause('blank')] : [];
  const plain = [...strays, ...blank, ...lineEnds(answer, picture, false)];
  return plain.length > 0 ? [...plain, cause('more')] : [];
}

/** Spaces too many at the ends of lines or, in a picture that is otherwise right, too few. */
function lineEnds(answer: Answer, { height, line }: Picture, isRight: boolean): Cause[] {
  const any = (test: (actual: string, expected: string) => boolean): boolean =>
    someLine(answer, (actual, y) => y < height && test(actual, line(y)));
  const causes: Cause[] = [];
  const overlong = (actual: string, expected: string): boolean => actual.length > expected.length;
  if (any(overlong) && !any((actual, expected) => overlong(actual.trimEnd(), expected)))
    causes.push(cause('trailing'));
  if (isRight && any((actual, expected) => overlong(expected, actual)))
    causes.push(cause('trimmed'));
  return causes;
}
