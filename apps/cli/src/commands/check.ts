import { CarpetError } from '@carpet/core';
import { compare, diagnose, report, reportCauses, toned } from '@carpet/exercise';
import type { Command } from 'commander';
import { type AnswerFlags, drawing, withAnswer } from '../answer.js';
import { type CarpetFlags, chooseCarpet, withCarpet } from '../choose.js';
import { printPassages } from '../io/passages.js';
import { aside } from '../io/print.js';
import { readBytes } from '../io/read.js';
import { isTerminal } from '../io/terminal.js';
import { chooseTask, labelsOf } from '../task/choose.js';
import { hasTask } from '../task/flags.js';
import { messagesOf } from '../tongue.js';

type CheckFlags = CarpetFlags & AnswerFlags;

const EXAMPLES = `
Examples:
  carpet check 27 answer.txt
  carpet check --depth 3 answer.txt
  carpet render 27 --invert | carpet check 27`;

export function add(program: Command, onWrong: () => void): void {
  withAnswer(withCarpet(program.command('check')))
    .summary('compare an answer with the right one, and name the mistake')
    .description('Compares an answer with the right one. Exits with 1 if it is wrong.')
    .argument('[file]', 'the answer; stdin if left out, or -')
    .addHelpText('after', EXAMPLES)
    .action(async (first: string | undefined, second: string | undefined, flags: CheckFlags) => {
      // With a depth or a case, the only argument is the file.
      const [size, file] =
        (flags.depth ?? flags.case) !== undefined && !second ? [undefined, first] : [first, second];
      if (!(await check(size, file ?? '-', flags))) onWrong();
    });
}

async function check(size: string | undefined, file: string, flags: CheckFlags): Promise<boolean> {
  const say = messagesOf(flags);
  if (file === '-' && flags.patternFile === '-')
    throw new CarpetError('BAD_OPTION', say.bothOnStdin);
  const task = hasTask(flags)
    ? await chooseTask(flags, size)
    : drawing([await chooseCarpet(size, flags)], flags);
  const { cases, theories, isLenient } = task;
  if (cases.length > 1)
    throw new CarpetError(
      'BAD_SIZE',
      task.caseOf
        ? 'no size was given. Give the N that the answer is for.'
        : say.tasks.whichCase(labelsOf(task)),
    );
  const [{ picture }] = cases;
  if (file === '-' && isTerminal(0)) aside(`${say.paste}\n`);
  const difference = compare(readBytes(file), picture, { ...flags, isLenient });
  const [first, ...rest] = difference
    ? [
        ...report(difference, picture, say),
        ...reportCauses(diagnose(difference.answer, picture, theories), say),
      ]
    : [say.allMatch(picture)];
  printPassages([
    [difference ? toned('wrong', say.wrong) : toned('right', say.right), ` ${first}`],
    ...rest,
  ]);
  return !difference;
}
