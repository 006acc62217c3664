import { type Carpet, RandomCarpet, type RandomOptions } from '@carpet/core';
import type { Command } from 'commander';
import { decimal, whole } from './numbers.js';

export function withChance(command: Command): Command {
  return command
    .optionsGroup('Chance:')
    .option(
      '--keep <p>',
      'the chance that each kept block survives, from 0 to 1',
      decimal('--keep', 'a probability from 0 to 1, such as 0.9'),
    )
    .option('--shuffle', "rearrange the pattern's cells in every block")
    .option(
      '--seed <n>',
      'which random carpet, from 0 to 2^32-1 (default: 1)',
      whole('--seed', 'a whole number from 0 to 4294967295'),
    );
}

export function randomized(
  carpet: Carpet,
  { seed, keep, shuffle }: RandomOptions,
): Carpet | RandomCarpet {
  return (seed ?? keep ?? shuffle) === undefined
    ? carpet
    : new RandomCarpet(carpet, { seed, keep, shuffle });
}
