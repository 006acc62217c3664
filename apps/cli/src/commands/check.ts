import { CarpetError } from '@carpet/core';
import { compare, diagnose, report, reportCauses, toned } from '@carpet/exercise';
import type { Command } from 'commander';
import { type AnswerFlags, rightPicture, withAnswer } from '../answer.js';
import { type CarpetFlags, chooseCarpet, withCarpet } from '../choose.js';
import { printPassages } from '../io/passages.js';
import { aside } from '../io/print.js';
import { readBytes } from '../io/read.js';
import { isTerminal } from '../io/terminal.js';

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
      // With a depth, the only argument is the file.
      const [size, file] =
        flags.depth !== undefined && !second ? [undefined, first] : [first, second];
      if (!(await check(size, file ?? '-', flags))) onWrong();
    });
}

async function check(size: string | undefined, file: string, flags: CheckFlags): Promise<boolean> {
  if (file === '-' && flags.patternFile === '-') {
    throw new CarpetError(
      'BAD_OPTION',
      'the pattern and the answer are both on stdin. Name a file.',
    );
  }
  const picture = rightPicture(await chooseCarpet(size, flags), flags);
  if (file === '-' && isTerminal(0)) aside('Paste the answer, then press Ctrl-D.\n');
  const difference = compare(readBytes(file), picture, flags);
  const [first, ...rest] = difference
    ? [...report(difference, picture), ...reportCauses(diagnose(difference.answer, picture))]
    : [`All ${picture.width} × ${picture.height} cells match.`];
  printPassages([
    [difference ? toned('wrong', 'Wrong.') : toned('right', 'Right.'), ` ${first}`],
    ...rest,
  ]);
  return !difference;
}
