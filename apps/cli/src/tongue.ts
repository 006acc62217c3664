import { CATALOGUE, type Messages, tongueOf } from '@carpet/exercise';
import type { Command } from 'commander';
import { badValue } from './numbers.js';

export interface TongueFlags {
  lang?: Messages;
}

export function withTongue(command: Command): Command {
  const names = Object.keys(CATALOGUE).join(' or ');
  return command.option('--lang <name>', `${names} (default: the system's language)`, (name) =>
    /^(en|ko)(\b|_)/i.test(name)
      ? CATALOGUE[tongueOf(name.slice(0, 2))]
      : badValue('--lang', name, names),
  );
}

export const messagesOf = ({ lang }: TongueFlags): Messages =>
  lang ?? CATALOGUE[tongueOf(Intl.DateTimeFormat().resolvedOptions().locale)];
