import { type Carpet, RandomCarpet, type RandomOptions } from '@carpet/core';
import type { Command } from 'commander';
import { decimal, whole } from './numbers.js';

export function withChance(command: Command): Command {
  withKeep(command.optionsGroup('Chance:'));
  return withSeed(command.option('--shuffle', "rearrange the pattern's cells in every block"));
}

export function withKeep(command: Command): Command {
  const read = decimal('--keep', 'a probability from 0 to 1, such as 0.9');
  return command.option('--keep <p>', 'the chance that a kept block survives, from 0 to 1', read);
}

export function withSeed(command: Command): Command {
  const read = whole('--seed', 'a whole number from 0 to 4294967295');
  return command.option('--seed <n>', 'which random one, from 0 to 2^32-1 (default: 1)', read);
}

export function randomized(
  carpet: Carpet,
  { seed, keep, shuffle }: RandomOptions,
): Carpet | RandomCarpet {
  return (seed ?? keep ?? shuffle) === undefined
    ? carpet
    : new RandomCarpet(carpet, { seed, keep, shuffle });
}
