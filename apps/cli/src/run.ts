import { CommanderError } from 'commander';
import { describeFailure } from './failure.js';
import { forgetInputs } from './io/inputs.js';
import { warn } from './io/print.js';
import { createProgram } from './program.js';

/**
 * Runs the command in this process, on its standard input and output, and resolves to the exit
 * status: 0 when done, 1 for a wrong answer, 2 when refused or failed.
 */
export async function run(args: readonly string[]): Promise<number> {
  let status = 0;
  forgetInputs();
  const program = await createProgram(args[0], () => {
    status = 1;
  });
  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return status;
  } catch (error) {
    // Commander ends --help and --version by throwing, too.
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const command = program.commands.find((known) => known.name() === args[0]);
    warn(describeFailure(error, command));
    return 2;
  }
}
