import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addCheck } from './commands/check.js';
import { addExplain } from './commands/explain.js';
import { addInfo } from './commands/info.js';
import { addJudge } from './commands/judge.js';
import { addRender } from './commands/render.js';
import { addSolve } from './commands/solve.js';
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
export function createProgram(onWrong: () => void): Command {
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
  addRender(program);
  addSolve(program);
  addCheck(program, onWrong);
  addJudge(program, onWrong);
  addExplain(program);
  addInfo(program);
  program.commands.forEach(warnOfRepeats);
  return program;
}
