import { Carpet, CarpetError } from '@carpet/core';
import type { Command } from 'commander';
import { compare } from '../answer/compare.js';
import { createPicture, type Spelling } from '../answer/picture.js';
import { report } from '../answer/report.js';
import { choosePattern, type PatternFlags, parseSize, withPattern } from '../choose.js';
import { aside, printLines } from '../io/print.js';
import { readBytes } from '../io/read.js';
import { isTerminal, painter } from '../io/terminal.js';

type Flags = PatternFlags & Partial<Spelling> & { strict?: true };

const EXAMPLES = `
Examples:
  carpet check 27 answer.txt
  carpet render 27 --invert | carpet check 27`;

export function addCheck(program: Command, onWrong: () => void): void {
  withPattern(program.command('check'))
    .summary('compare an answer with the right one, and name the mistake')
    .description('Compares an answer with the right one. Exits with 1 if it is wrong.')
    .argument('<size>', 'width in cells, such as 27')
    .argument('[file]', 'the answer; stdin if left out, or -')
    .option('--filled <text>', 'a filled cell (default: *)')
    .option('--empty <text>', 'an empty cell (default: a space)')
    .option('--strict', 'compare bytes: forgive no CRLF, BOM, UTF-16 or ending')
    .addHelpText('after', EXAMPLES)
    .action((size: string, file: string | undefined, flags: Flags) => {
      if (!check(size, file ?? '-', flags)) onWrong();
    });
}

function check(size: string, file: string, flags: Flags): boolean {
  if (file === '-' && flags.patternFile === '-') {
    throw new CarpetError(
      'BAD_OPTION',
      'the pattern and the answer are both on stdin. Name a file.',
    );
  }
  const pattern = choosePattern(flags);
  const picture = createPicture(Carpet.ofSize(parseSize(size, pattern), pattern), flags);
  if (file === '-' && isTerminal(0)) aside('Paste the answer, then press Ctrl-D.\n');
  const difference = compare(readBytes(file), picture, flags);
  const paint = painter();
  printLines(
    difference
      ? [`${paint('red', 'Wrong.')} ${report(difference, picture, paint).join('\n')}`]
      : [`${paint('green', 'Right.')} All ${picture.width} × ${picture.height} cells match.`],
  );
  return !difference;
}
