import { OPTIONS, type Option, type OptionName } from '@carpet/render/internal';
import type { Command } from 'commander';
import { flagOf } from './failure.js';
import { badValue, decimal, parseWindow, whole } from './numbers.js';

/** Adds flags for the library's options. They only read the text; the library checks the value. */
export function withOptions(
  command: Command,
  names: OptionName[],
  helps: Partial<Record<OptionName, string>> = {},
): Command {
  for (const name of names) {
    const { kind, value, help, expected }: Option = OPTIONS[name];
    const flag = flagOf(name);
    const readers: Record<Option['kind'], (text: string) => unknown> = {
      switch: () => true,
      // Commander would take the next flag for a missing value. Only a cell's text may look like one.
      text: (text) =>
        value !== 'text' && /^--?[a-z]/.test(text) ? badValue(flag, text, expected) : text,
      whole: whole(flag, expected),
      number: decimal(flag, expected),
      window: parseWindow,
    };
    command.option(value ? `${flag} <${value}>` : flag, helps[name] ?? help, readers[kind]);
  }
  return command;
}
