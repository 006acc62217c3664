import fs from 'node:fs';
import { join } from 'node:path';
import { Carpet, limits, type Pattern } from '@carpet/core';
import { type Passage, reportCauses, toned } from '@carpet/exercise';
import { type Command, Option } from 'commander';
import { type AnswerFlags, rightPicture, withAnswer } from '../answer.js';
import { choosePattern, type PatternFlags, parseSize, withPattern } from '../choose.js';
import { interruptible } from '../io/interrupt.js';
import { printPassages } from '../io/passages.js';
import { compile } from '../judge/compile.js';
import { causesOf, takesDepth } from '../judge/together.js';
import { attempt, type Trial } from '../judge/trial.js';
import { describe, quotedLines, slowPrinting } from '../judge/verdict.js';
import { badValue, decimal } from '../numbers.js';

const LARGEST_SIDE = 2187;

interface JudgeFlags extends PatternFlags, AnswerFlags {
  timeLimit: number;
  sizes?: string;
  depths?: string;
}

const EXAMPLES = `
Examples:
  carpet judge solution.js
  carpet judge --sizes 3,9,27 --time-limit 2 -- node solution.js
  carpet judge --depths 0-2 --filled '#' --empty . solution.js`;

export function add(program: Command, onWrong: () => void): void {
  const depths = new Option('--depths <list>', 'give it these depths instead, such as 0-6 or 1,2');
  withAnswer(withPattern(program.command('judge')))
    .summary('run a solution on every size, and name its mistake')
    .description(
      'Runs a solution on each size from 3 to 2187, with N on stdin and no shell. Exits with 1 if any fails.',
    )
    .usage('[options] <file> | -- <command...>')
    .argument('<command...>', 'a C, C++, Java, Python, JavaScript, Rust or Go file, or any command')
    .option('--sizes <list>', 'only these sizes, such as 3,9,27')
    .addOption(depths.conflicts('sizes'))
    .option('--time-limit <seconds>', 'for each size', parseSeconds, 5)
    .addHelpText('after', EXAMPLES)
    .action(async (command: string[], flags: JudgeFlags) => {
      if (!command[0]) badValue('the command', '', 'a solution, as in: carpet judge solution.c');
      if (!(await interruptible((signal) => judge(command, flags, signal)))) onWrong();
    });
}

async function judge(given: string[], flags: JudgeFlags, signal: AbortSignal): Promise<boolean> {
  const pattern = await choosePattern(flags);
  const pictures = depthsOf(flags, pattern).map((depth) =>
    rightPicture(new Carpet(depth, pattern), flags),
  );
  const byDepth = flags.depths !== undefined;
  const folder = fs.mkdtempSync(
    join(process.getBuiltinModule('node:os').tmpdir(), 'carpet-judge-'),
  );
  try {
    const compiled = await compile(given, { folder, signal });
    if ('errors' in compiled) {
      printPassages([toned('wrong', 'compile error'), '', ...quotedLines(compiled.errors)]);
      return false;
    }
    const options = { folder, signal, seconds: flags.timeLimit, strict: flags.strict };
    const label = ({ input }: Trial): string => `${byDepth ? 'depth' : 'N ='} ${input}`;
    const trials: Trial[] = [];
    for (const picture of pictures) {
      const input = byDepth ? picture.carpet.depth : picture.width;
      const trial = await attempt(compiled.command, { picture, input }, options);
      const verdict = toned(
        trial.verdict === 'accepted' ? 'right' : 'wrong',
        trial.verdict.padEnd(13),
      );
      printPassages([[`${label(trial).padEnd(8)}  `, verdict, `  ${trial.seconds.toFixed(2)} s`]]);
      trials.push(trial);
      // A carpet 27 levels deep would take all the memory there is.
      if (trials.length === 2 && takesDepth(trials)) break;
    }
    printPassages(['', ...conclusion(trials, label)]);
    return trials.every(({ verdict }) => verdict === 'accepted');
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function conclusion(trials: Trial[], label: (trial: Trial) => string): Passage[] {
  const failure = trials.find(({ verdict }) => verdict !== 'accepted');
  if (failure) {
    const causes = causesOf(trials);
    return [
      toned('strong', `The smallest failure is ${label(failure)}.`),
      ...describe(failure, causes.length > 0),
      ...reportCauses(causes),
    ];
  }
  const count = trials.length === 7 ? 'seven' : trials.length;
  const right = count === 1 ? 'That size is right.' : `All ${count} sizes are right.`;
  const slow = trials.find((trial) => trial.seconds > 1 && slowPrinting(trial));
  if (!slow) return [right];
  return [
    right,
    '',
    [toned('hint', 'Hint:'), ` ${label(slow)} took over a second. ${slowPrinting(slow)}`],
  ];
}

/** The depths to try, from the least. */
function depthsOf({ sizes, depths }: JudgeFlags, pattern: Pattern): number[] {
  const base = Math.max(pattern.length, pattern[0].length);
  let chosen: number[] = [];
  if (depths !== undefined) chosen = depths.split(',').flatMap((part) => parseRange(part, depths));
  else if (sizes !== undefined) {
    chosen = sizes.split(',').map((size) => Carpet.ofSize(parseSize(size, pattern), pattern).depth);
  } else for (let depth = 1; base ** depth <= LARGEST_SIDE; depth++) chosen.push(depth);
  return [...new Set(chosen)].sort((a, b) => a - b);
}

function parseSeconds(text: string): number {
  const expected = 'a number above 0, up to 86400';
  const seconds = decimal('--time-limit', expected)(text);
  return seconds > 0 && seconds <= 86_400 ? seconds : badValue('--time-limit', text, expected);
}

function parseRange(part: string, list: string): number[] {
  const [, first, last = first] = /^\s*(\d+)\s*(?:(?:-|–|\.\.)\s*(\d+)\s*)?$/.exec(part) ?? [];
  const [from, to] = [Number(first), Number(last)];
  if (!(from <= to && to <= limits.depth))
    badValue('--depths', list, 'depths such as 0-6 or 1,2,3');
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}
