import type { Command } from 'commander';
import { withOptions } from '../flags.js';
import type { Spelling } from './picture.js';

export interface AnswerFlags extends Partial<Spelling> {
  strict?: true;
}

/** Adds the options that say how an answer is written. */
export function withAnswer(command: Command): Command {
  return withOptions(command, ['filled', 'empty']).option(
    '--strict',
    'compare bytes: forgive no CRLF, BOM, UTF-16 or ending',
  );
}
