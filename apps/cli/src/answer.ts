import type { Carpet } from '@carpet/core';
import { createPicture, type Picture, type Spelling } from '@carpet/exercise';
import { encode } from '@carpet/render';
import type { Command } from 'commander';
import { withOptions } from './flags.js';
import { type TongueFlags, withTongue } from './tongue.js';

export interface AnswerFlags extends Partial<Spelling>, TongueFlags {
  strict?: true;
}

/** The picture that an answer is held to. It refuses whatever `render` would. */
export function rightPicture(carpet: Carpet, { filled, empty }: Partial<Spelling>): Picture {
  encode(carpet, { format: 'ascii', filled, empty });
  return createPicture(carpet, { filled, empty });
}

/** Adds the options that say how an answer is written. */
export function withAnswer(command: Command): Command {
  return withOptions(withTongue(command), ['filled', 'empty']).option(
    '--strict',
    'compare bytes: forgive no CRLF, BOM, UTF-16 or ending',
  );
}
