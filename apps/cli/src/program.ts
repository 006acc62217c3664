import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { print } from './io/print.js';
import { warnOfRepeats } from './repeats.js';

const EXAMPLES = `
Examples:
  carpet render 27                   print the carpet as stars
  carpet render 729 --png out.png    save it as a picture
  echo 27 | carpet solve             print the exercise's answer
  carpet check 27 answer.txt         find the mistake in an answer

Each command has its own help, as in: carpet render --help`;

/** `onWrong` is called when a command finds a wrong answer. */
type Add = (program: Command, onWrong: () => void) => void;

const COMMANDS: Record<string, () => Promise<{ add: Add }>> = {
  render: () => import('./commands/render.js'),
  solid: () => import('./commands/solid.js'),
  solve: () => import('./commands/solve.js'),
  check: () => import('./commands/check.js'),
  judge: () => import('./commands/judge.js'),
  explain: () => import('./commands/explain.js'),
  info: () => import('./commands/info.js'),
};

/** If the first argument names a command, no other is loaded. */
export async function createProgram(first: string, onWrong: () => void): Promise<Command> {
  const program = new Command('carpet')
    .description('Draws the Sierpinski carpet, and every fractal made the same way.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({
      writeOut: print,
      // Its errors are thrown as well, and reported like any other.
      writeErr: () => {},
      // The defaults would touch process.stdout, which makes a pipe non-blocking.
      getOutHelpWidth: () => 80,
      getOutHasColors: () => false,
    });
  const names = Object.hasOwn(COMMANDS, first) ? [first] : Object.keys(COMMANDS);
  for (const name of names) (await COMMANDS[name]()).add(program, onWrong);
  program.commands.forEach(warnOfRepeats);
  return program;
}
