import { type Cause, fits, quoted, type Theory } from './cause.js';
import { type Answer, someLine } from './lines.js';
import type { Picture } from './picture.js';
import {
  collapsed,
  cutShort,
  doubleSpaced,
  extraLines,
  oneLine,
  otherSize,
  turned,
} from './theories/layout.js';
import { missingLevels } from './theories/rule.js';
import { respelled } from './theories/spelling.js';

/** With its stray characters and preamble put right, nothing else is wrong. */
const sound: Theory = (answer, picture) =>
  answer.complete && answer.count === picture.height && fits(answer, picture) ? [] : undefined;

const THEORIES = [
  sound,
  extraLines,
  otherSize,
  cutShort,
  collapsed,
  missingLevels,
  respelled,
  turned,
  doubleSpaced,
  oneLine,
];

const MOST_PREAMBLE_LINES = 20;

/**
 * Why an answer is wrong. Stray characters and a preamble are put right first; then a theory must
 * predict every line that was read. Failing that, only what is plain to see is named.
 */
export function diagnose(given: Answer, picture: Picture): Cause[] {
  if (given.complete && !someLine(given, (line) => line !== '')) {
    return [
      {
        kind: 'empty',
        text: 'The output is empty. Check that the program reads N from stdin, and prints to stdout.',
      },
    ];
  }
  if (/^(\ufffd\ufffd\0?[^\0]\0|([^\0]\0){3}|(\0[^\0]){3})/.test(given.line(0))) {
    return [
      {
        kind: 'utf-16',
        text: 'The file is UTF-16, as Windows PowerShell saves it. Save it as UTF-8.',
      },
    ];
  }
  const [answer, strays] = withoutStrays(given, picture);
  for (const [body, preamble] of bodies(answer, picture)) {
    for (const theory of THEORIES) {
      const causes = theory(body, picture);
      if (!causes) continue;
      const all = [...strays, ...preamble, ...causes, ...lineEnds(body, picture, theory === sound)];
      if (all.length > 0) return all;
      return [
        { kind: 'newline', text: 'The last line has no line end. Print a newline after it.' },
      ];
    }
  }
  const blank = answer.line(0) === '' && picture.line(0) !== '' ? [BLANK] : [];
  const plain = [...strays, ...blank, ...lineEnds(answer, picture, false)];
  return plain.length > 0
    ? [...plain, { kind: 'more', text: 'There is another mistake as well.' }]
    : [];
}

/** Removes the characters that cannot be seen. Each is named only where its story fits. */
function withoutStrays(given: Answer, picture: Picture): [Answer, Cause[]] {
  const { filled, empty, height } = picture;
  const causes: Cause[] = [];
  let answer = given;
  const mend = (
    kind: string,
    text: string,
    stray: string,
    fix: (line: string) => string,
    seen: (line: string, y: number) => boolean,
  ): void => {
    if (
      (filled + empty).includes(stray) ||
      !someLine(answer, (line, y) => line.includes(stray) && seen(line, y))
    )
      return;
    const before = answer;
    answer = { ...before, line: (y) => fix(before.line(y)) };
    causes.push({ kind, text });
  };
  const rightLength = (line: string): boolean => line.trimEnd().length <= picture.line(0).length;
  const forSpace = (stray: string) => (line: string, y: number) =>
    y < height && rightLength(line) && picture.line(y)[line.indexOf(stray)] === ' ';

  mend(
    'bom',
    'The file starts with a byte order mark. Save it as UTF-8 without one.',
    '\ufeff',
    (line) => line.replace(/^\ufeff/, ''),
    (line, y) => y === 0 && line[0] === '\ufeff',
  );
  mend(
    'cr',
    'Lines end in a carriage return, as on Windows. End each with \\n alone.',
    '\r',
    (line) => line.replace(/\r{1,2}$/, ''),
    (line) => line.endsWith('\r'),
  );
  mend(
    'terminator',
    'Lines end in a NUL character. The loop prints the terminator of the string too.',
    '\0',
    (line) => (line.endsWith('\0') ? line.slice(0, -1) : line),
    (line, y) => y === 0 && line === `${picture.line(0)}\0`,
  );
  mend(
    'nul',
    'There are NUL characters where spaces belong. An array starts as zeros: fill it with spaces first.',
    '\0',
    (line) => line.replaceAll('\0', ' '),
    forSpace('\0'),
  );
  mend(
    'nbsp',
    'Spaces have become no-break spaces, as in text copied from a web page. Save the output straight to a file.',
    '\xa0',
    (line) => line.replaceAll('\xa0', ' '),
    forSpace('\xa0'),
  );
  return [answer, causes];
}

const BLANK = {
  kind: 'blank',
  text: 'There is a blank line above the picture. Print the newline after each row, not before it.',
};

/** The answer as it is, and then with more and more taken off the top, while that is not picture. */
function* bodies(answer: Answer, picture: Picture): Generator<[Answer, Cause[]]> {
  const prompt = (text: string): Cause => ({
    kind: 'prompt',
    text: `The output starts with ${quoted(text.trim())}, a prompt or an echo of N. Print the picture and nothing else.`,
  });
  const top = picture.line(0);
  let causes: Cause[] = [];
  for (let skip = 0; skip < Math.min(answer.count, MOST_PREAMBLE_LINES); skip++) {
    const body = {
      ...answer,
      count: answer.count - skip,
      line: (y: number) => answer.line(y + skip),
    };
    yield [body, causes];
    const first = body.line(0);
    const isWords = /[\p{L}\d:?>]/u.test(first);
    if (isWords && first.endsWith(top)) {
      const inline = causes[0]?.kind === 'prompt' ? causes : [prompt(first.slice(0, -top.length))];
      yield [{ ...body, line: (y) => (y ? body.line(y) : top) }, inline];
    }
    if (!isWords && first.trim()) return;
    if (causes[0]?.kind !== 'prompt') causes = [isWords ? prompt(first) : BLANK];
  }
}

/** Spaces too many, or if `exact` too few, at the ends of lines that are otherwise long enough. */
function lineEnds(answer: Answer, { height, line }: Picture, exact: boolean): Cause[] {
  const any = (test: (actual: string, expected: string) => boolean): boolean =>
    someLine(answer, (actual, y) => y < height && test(actual, line(y)));
  const causes: Cause[] = [];
  const overlong = (actual: string, expected: string): boolean => actual.length > expected.length;
  if (any(overlong) && !any((actual, expected) => overlong(actual.trimEnd(), expected))) {
    causes.push({
      kind: 'trailing',
      text: 'There are trailing spaces. End each line straight after its last cell.',
    });
  }
  if (exact && any((actual, expected) => overlong(expected, actual))) {
    causes.push({
      kind: 'trimmed',
      text: 'The empty cells at the ends of lines are missing. Print every cell, and do not trim the lines.',
    });
  }
  return causes;
}
