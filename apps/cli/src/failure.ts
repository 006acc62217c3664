import { CarpetError, type Words } from '@carpet/core';
import { spell } from '@carpet/core/internal';
import { visible } from '@carpet/exercise';
import { type Command, CommanderError } from 'commander';

const QUOTE_HASH = ". A shell drops all after a #, so quote such a value, as in '#1e90ff'.";

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A message of the library's, with its options as flags. */
export function withFlags(words: Words): string {
  return spell(words, flagOf);
}

/** Any error as a message for the user of `command`, with no stack trace. */
export function describeFailure(error: unknown, command?: Command): string {
  return messageOf(error, command).split('\n').map(visible).join('\n');
}

function messageOf(error: unknown, command?: Command): string {
  if (error instanceof CommanderError) {
    const problem = error.code === 'commander.help' ? 'there is no such command' : error.message;
    const quoting = error.code === 'commander.optionMissingArgument' ? QUOTE_HASH : '';
    const help = `carpet ${command ? `${command.name()} ` : ''}--help`;
    return `${problem.replace(/^error: /, '')}${quoting}\nTo see what is expected, run: ${help}`;
  }
  if (!(error instanceof CarpetError))
    return error instanceof Error ? error.message : String(error);
  const { words } = error.details;
  const flags = words.flatMap((part) => (typeof part === 'string' ? [] : flagOf(part.option)));
  const foreign = [...new Set(flags)].filter(
    (flag) => !command?.options.some(({ long }) => long === flag),
  );
  const elsewhere = foreign.length > 0 ? `\nFor ${foreign.join(' or ')}, use carpet render.` : '';
  return withFlags(words) + elsewhere;
}
