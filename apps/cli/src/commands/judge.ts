import type { Command } from 'commander';
import { interruptible } from '../io/interrupt.js';
import { printLines } from '../io/print.js';
import { painter } from '../io/terminal.js';
import { attempt, SLOW_HINT, type Trial } from '../judge/trial.js';
import { badValue, positive } from '../numbers.js';

const SIZES = [3, 9, 27, 81, 243, 729, 2187];

interface Flags {
  timeLimit: number;
  strict?: true;
}

const EXAMPLES = `
Examples:
  carpet judge -- node solution.js
  carpet judge --time-limit 2 -- node solution.js`;

export function addJudge(program: Command, onWrong: () => void): void {
  program
    .command('judge')
    .summary('run a solution on all seven sizes')
    .description(
      'Runs a solution on each size from 3 to 2187, with N on stdin and no shell. Exits with 1 if any fails.',
    )
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program, in any language, and its arguments')
    .option('--time-limit <seconds>', 'for each size', positive('--time-limit', 86_400), 5)
    .option('--strict', 'compare bytes: forgive no CRLF, BOM, UTF-16 or ending')
    .addHelpText('after', EXAMPLES)
    .action(async (command: string[], flags: Flags) => {
      if (!command[0])
        badValue('the command', '', 'a program, as in: carpet judge -- node solution.js');
      if (!(await interruptible((signal) => judge(command, flags, signal)))) onWrong();
    });
}

async function judge(command: string[], flags: Flags, signal: AbortSignal): Promise<boolean> {
  const paint = painter();
  const trials: Trial[] = [];
  for (const size of SIZES) {
    const trial = await attempt(command, size, {
      seconds: flags.timeLimit,
      strict: flags.strict,
      signal,
    });
    const verdict = paint(trial.verdict === 'accepted' ? 'green' : 'red', trial.verdict.padEnd(13));
    printLines([`N = ${String(size).padEnd(4)}  ${verdict}  ${trial.seconds.toFixed(2)} s`]);
    trials.push(trial);
  }

  const failure = trials.find(({ verdict }) => verdict !== 'accepted');
  const ending = failure
    ? [paint('bold', `The smallest failure is N = ${failure.size}.`), ...failure.explain(paint)]
    : ['All seven sizes are right.'];
  const slow = trials.find(({ verdict, seconds }) => verdict === 'accepted' && seconds > 1);
  if (slow && !ending.includes(SLOW_HINT)) {
    ending.push(
      '',
      `${paint('yellow', 'Hint:')} N = ${slow.size} is right, but took over a second.`,
      SLOW_HINT,
    );
  }
  printLines(['', ...ending]);
  return !failure;
}
