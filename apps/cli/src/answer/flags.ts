import type { Command } from 'commander';
import type { Spelling } from './picture.js';

export interface AnswerFlags extends Partial<Spelling> {
  strict?: true;
}

/** Adds the options that say how an answer is written. */
export function withAnswer(command: Command): Command {
  return command
    .option('--filled <text>', 'a filled cell (default: *)')
    .option('--empty <text>', 'an empty cell (default: a space)')
    .option('--strict', 'compare bytes: forgive no CRLF, BOM, UTF-16 or ending');
}
