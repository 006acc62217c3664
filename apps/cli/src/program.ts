import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { print } from './io/print.js';
import { warnOfRepeats } from './repeats.js';

const EXAMPLES = `
Examples:
  carpet render 729 --png out.png                     draw a picture
  carpet render --canvas A3 -o poster.pdf             or a poster
  carpet render --animate zoom --width 243 -o a.gif   or an endless zoom
  carpet solid 27 --half -o half.3mf                  build half a sponge
  carpet judge --find-fix solution.js                 learn what is wrong

Each command has its own help, as in: carpet render --help`;

/** `onWrong` is called when a command finds a wrong answer. */
type Add = (program: Command, onWrong: () => void) => void;

const COMMANDS: Record<string, [group: string, load: () => Promise<{ add: Add }>]> = {
  render: ['Draw:', () => import('./commands/render.js')],
  info: ['Draw:', () => import('./commands/info.js')],
  solid: ['Build:', () => import('./commands/solid.js')],
  judge: ['Learn:', () => import('./commands/judge.js')],
  trace: ['Learn:', () => import('./commands/trace.js')],
  check: ['Learn:', () => import('./commands/check.js')],
  explain: ['Learn:', () => import('./commands/explain.js')],
  solve: ['Learn:', () => import('./commands/solve.js')],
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
  for (const [group, load] of names.map((name) => COMMANDS[name]))
    (await load()).add(program.commandsGroup(group), onWrong);
  program.commandsGroup('More:').helpCommand(true);
  program.commands.forEach(warnOfRepeats);
  return program;
}
