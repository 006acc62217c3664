import type { Pattern } from '@carpet/core';
import { type Cell, explainCell, explainStages, longerSide } from '@carpet/exercise';
import type { Command } from 'commander';
import { type CarpetFlags, carpetOf, chooseCarpet, withCarpet } from '../choose.js';
import { printPassages } from '../io/passages.js';
import { parseCell } from '../numbers.js';
import { messagesOf, type TongueFlags, withTongue } from '../tongue.js';

const EXAMPLES = `
Examples:
  carpet explain 9
  carpet explain 27 --cell 13,4
  carpet explain -d 100 -p vicsek --cell 3^99,3^99`;

export function add(program: Command): void {
  withTongue(withCarpet(program.command('explain')))
    .summary('show how the holes arise, level by level')
    .description('Shows a carpet stage by stage, or why one cell is filled or empty.')
    .option('--cell <x,y>', "show this cell's digits, and the level that removes it", parseCell)
    .addHelpText('after', EXAMPLES)
    .action(explain);
}

async function explain(
  size: string | undefined,
  flags: CarpetFlags & TongueFlags & { cell?: Cell },
): Promise<void> {
  const readable = (cycle: Pattern[]): number =>
    [3, 2].find((depth) => longerSide(carpetOf(cycle, depth)) <= 81) ?? 1;
  const carpet = await chooseCarpet(size, flags, readable);
  const say = messagesOf(flags);
  printPassages(flags.cell ? explainCell(carpet, flags.cell, say) : explainStages(carpet, say));
}
