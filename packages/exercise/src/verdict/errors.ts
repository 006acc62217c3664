// What a program's own error says, in whichever language it was written.
import { type Cause, cause } from '../causes/cause.js';
import type { Submission, Trial } from './trial.js';

const MOST_QUOTED = 200;

const ERRORS = {
  recursion:
    /RecursionError|Maximum call stack|too much recursion|Stack ?Overflow|overflowed its stack/i,
  float:
    /non-int of type 'float'|'float' object cannot be interpreted|indices must be integers.*(float|__index__)/,
  text: /'str' object cannot be interpreted|operand type.*(\/|-|%|\*\*).*: 'str' and 'int'|'[<>]=?' not supported between instances of '(str' and 'int|int' and 'str)'|non-int of type 'str'/,
  index:
    /IndexError|IndexOutOf(Bounds|Range)|index out of (range|bounds)|out_of_range|properties of undefined \((reading|setting) '-?[\d.]+'\)/,
  none: /'NoneType'|NullPointerException|NullReferenceException|properties of (undefined|null)|is (undefined|null)$/m,
  zero: /ZeroDivisionError|\/ by zero|divide by zero|DivideByZero/,
  input:
    /EOFError|NoSuchElementException|NumberFormatException: (null|Cannot parse null)|not enough values to unpack \(expected \d+, got 1\)/,
};
const NAME =
  /NameError: name '(.+?)'|local variable '(.+?)'|ReferenceError: (\S+) is not defined|Cannot access '(.+?)' before init/;

/** The cause of a runtime error, if the program or the system said anything of it. */
export function errorOf({ stderr, status }: Trial, submission?: Submission): Cause | undefined {
  const line = lineIn(stderr, submission);
  const kind = (Object.keys(ERRORS) as (keyof typeof ERRORS)[]).find((each) =>
    ERRORS[each].test(stderr),
  );
  const name = NAME.exec(stderr)?.findLast(Boolean);
  const text = stderr
    .match(/^.*(Error|Exception|panic)\b.*/gm)
    ?.findLast((each) => !/^\s/.test(each));
  let found: Cause | undefined;
  if (name) found = cause('name', line, name);
  else if (kind) found = cause(kind, line);
  else if (status === 'SIGFPE') found = cause('zero', line);
  else if (status === 'SIGSEGV' || status === 'SIGBUS') found = cause('segfault');
  else if (text) found = cause('error', line, text.slice(0, MOST_QUOTED));
  return found && { ...found, basis: 'error', line: line || undefined };
}

export function compileErrorOf(errors: string, given: Submission): Cause {
  const submission = { ...given, name: given.file ?? given.name };
  const first = /^.*error\b.*/im.exec(errors)?.[0] ?? errors.trim().split('\n')[0];
  // Warnings may come first, and name other lines.
  const line = lineIn(first, submission) || lineIn(errors, submission);
  const text = first
    .replace(/^.*?\berror( \w+)?: /, '')
    .trim()
    .slice(0, MOST_QUOTED);
  return { ...cause('compile', line, text), basis: 'error', line: line || undefined };
}

/** The innermost line of the program's own that an error names, or 0. Python puts that last. */
function lineIn(errors: string, submission?: Submission): number {
  if (!submission) return 0;
  const lines = errors
    .split(submission.name)
    .slice(1)
    .flatMap((after) => /^(?:", line |:line |:|\()(\d+)/.exec(after)?.[1] ?? []);
  return Number((submission.language === 'Python' ? lines.at(-1) : lines[0]) ?? 0);
}
