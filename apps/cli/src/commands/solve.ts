import { Carpet, CarpetError, patterns } from '@carpet/core';
import { bottomUp, fill, ranges, topDown } from '@carpet/core/classic';
import { encode } from '@carpet/render';
import { forecast } from '@carpet/render/internal';
import { type Command, Option } from 'commander';
import { parseSize } from '../choose.js';
import { withFlags } from '../failure.js';
import { deliver } from '../io/deliver.js';
import { aside, warn } from '../io/print.js';
import { readBytes, readText } from '../io/read.js';
import { isTerminal } from '../io/terminal.js';
import { hasTask, type TaskFlags, withTask } from '../task/flags.js';

const METHODS = { fill, 'top-down': topDown, 'bottom-up': bottomUp, ranges };

const EXAMPLES = `
Examples:
  echo 27 | carpet solve
  echo 5 | carpet solve --task pyramid
  echo 2187 | carpet solve --method fill`;

export function add(program: Command): void {
  const method = new Option('--method <name>', 'use one of the textbook methods');
  withTask(program.command('solve'))
    .summary("read N on stdin, and print the exercise's answer")
    .description('Reads N, a power of 3, on stdin, and prints N lines of N stars and spaces.')
    .addOption(method.choices(Object.keys(METHODS)))
    .addHelpText('after', EXAMPLES)
    .action(solve);
}

/** It is loaded only when asked for, since the carpet must start quickly. */
async function solveTask(flags: TaskFlags): Promise<void> {
  const { printPicture } = await import('../task/solve.js');
  await printPicture(flags, readSize);
}

async function solve(flags: TaskFlags & { method?: keyof typeof METHODS }): Promise<void> {
  if (hasTask(flags)) return solveTask(flags);
  const { method } = flags;
  const text = readSize('N (a power of 3): ').trim();
  if (!text) {
    throw new CarpetError(
      'BAD_INPUT',
      'stdin is empty. Give N there, as in: echo 27 | carpet solve',
    );
  }
  const carpet = Carpet.ofSize(parseSize(text, patterns.carpet));
  if (method) {
    // Only for its refusals, which must come before the grid is made.
    encode(carpet, { format: 'ascii' });
    // All but `fill` take a step for each level of each cell.
    const textbookSteps = Number(carpet.width) ** 2 * (method === 'fill' ? 1 : carpet.depth);
    const { advice } = forecast({ textbookSteps }, ['Without --method, it is far quicker']);
    if (advice) warn(withFlags(advice));
  }
  await deliver(method ? METHODS[method](Number(carpet.width)) : carpet, [{ path: 1 }], {});
}

function readSize(prompt: string): string {
  if (!isTerminal(0)) return readText('-', 2 ** 20, 'one number, such as 27');
  // A terminal hands over a line at a time, and nobody should need Ctrl-D.
  aside(prompt);
  const [line] = readBytes('-');
  return new TextDecoder().decode(line);
}
