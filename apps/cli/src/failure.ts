import { type Command, CommanderError } from 'commander';
import { visible } from './io/terminal.js';

/** The libraries name options in backticks. */
const OPTION =
  /`(window|invert|margin|scale|filled|empty|color|background|width|dpi|outline|format|depth)`/g;

const QUOTE_HASH = ". A shell drops all after a #, so quote such a value, as in '#1e90ff'.";

/** Any error as a message for the user of `command`, with no stack trace. */
export function describeFailure(error: unknown, command?: Command): string {
  let message = error instanceof Error ? error.message : String(error);
  if (error instanceof CommanderError) {
    const problem = error.code === 'commander.help' ? 'there is no such command' : message;
    const help = `carpet ${command ? `${command.name()} ` : ''}--help`;
    const quoting = error.code === 'commander.optionMissingArgument' ? QUOTE_HASH : '';
    message = `${problem.replace(/^error: /, '')}${quoting}\nTo see what is expected, run: ${help}`;
  }
  const foreign = [...new Set(message.match(OPTION))].filter(
    (name) => !command?.options.some((option) => name === `\`${option.name()}\``),
  );
  if (foreign.length > 0) message += `\nFor ${foreign.join(' or ')}, use carpet render.`;
  return withFlags(message).split('\n').map(visible).join('\n');
}

export function withFlags(message: string): string {
  return message.replace(OPTION, '--$1');
}
