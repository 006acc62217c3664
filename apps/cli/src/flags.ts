import { OPTIONS, type Option, type OptionName } from '@carpet/render/internal';
import type { Command } from 'commander';
import { flagOf } from './failure.js';
import { decimal, parseWindow, whole } from './numbers.js';

/** Adds flags for the library's options. They only read the text; the library checks the value. */
export function withOptions(command: Command, names: OptionName[]): Command {
  for (const name of names) {
    const { kind, value, help, expected }: Option = OPTIONS[name];
    const flag = flagOf(name);
    const readers: Record<Option['kind'], (text: string) => unknown> = {
      switch: () => true,
      text: (text) => text,
      whole: whole(flag, expected),
      number: decimal(flag, expected),
      window: parseWindow,
    };
    command.option(value ? `${flag} <${value}>` : flag, help, readers[kind]);
  }
  return command;
}
