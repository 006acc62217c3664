import { type Carpet, type Measures, measure, type Pattern, type Rect } from '@carpet/core';
import { checkWindow } from '@carpet/core/internal';
import { type Survey, survey } from '@carpet/render/web';
import type { Command } from 'commander';
import { type CarpetFlags, chooseCarpet, withCarpet } from '../choose.js';
import { printLines } from '../io/print.js';
import { parseWindow } from '../numbers.js';

interface Info extends Measures {
  window?: Rect & { filled: bigint };
  survey?: Record<keyof Survey, bigint | boolean>;
}

const EXAMPLES = `
Examples:
  carpet info 729
  carpet info -d 100 -p vicsek --json
  carpet info -d 40 --window 0,0,3^39,3^20`;

export function add(program: Command): void {
  withCarpet(program.command('info'))
    .summary("count a carpet's cells, holes and edges")
    .description("Counts a carpet's cells, holes and edges, exactly, at any depth.")
    .option('--window <x,y,w,h>', 'also count the filled cells in this part', parseWindow)
    .option('--survey', 'also count pieces and enclosed holes, and look for a way across')
    .option('--json', 'print JSON, with sizes and counts as decimal strings')
    .addHelpText('after', EXAMPLES)
    .action(info);
}

function info(
  size: string | undefined,
  flags: CarpetFlags & { window?: Rect; json?: true; survey?: true },
): void {
  const carpet = chooseCarpet(size, flags);
  const { window, json } = flags;
  const facts: Info = {
    ...measure(carpet),
    window: window && { ...window, filled: carpet.count(checkWindow(carpet, window)) },
    survey: flags.survey && surveyOf(carpet, window),
  };
  const exact = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? String(value) : value;
  printLines(json ? [JSON.stringify(facts, exact, 2)] : table(facts));
}

function surveyOf(carpet: Carpet, window?: Rect): Info['survey'] {
  const { filled, perimeter, pieces, enclosed, across, down } = survey(carpet, { window });
  return {
    filled: BigInt(filled),
    perimeter: BigInt(perimeter),
    pieces: BigInt(pieces),
    enclosed: BigInt(enclosed),
    across,
    down,
  };
}

function table({ window, survey: found, ...facts }: Info): string[] {
  const rows = [
    ...cycleOf(facts.levels ?? [facts.pattern]).flatMap((pattern, index) =>
      pattern.map((row, y) => [y ? '' : index ? 'then' : 'pattern', row]),
    ),
    ['depth', `${facts.depth}`],
    ['size', `${facts.width} × ${facts.height} cells`],
    ['filled', counted(facts.filled, 'cell')],
    ['empty', counted(facts.empty, 'cell')],
    ['removed', counted(facts.removed, 'block')],
    ['perimeter', counted(facts.perimeter, 'cell edge')],
    ['density', facts.density > 1e-300 ? rounded(facts.density) : 'under 1e-300'],
    [
      'dimension',
      facts.dimension === null
        ? `none: ${facts.levels ? 'a' : 'the'} pattern is not square`
        : rounded(facts.dimension),
    ],
  ];
  if (window) {
    rows.push(['window', `${window.width} × ${window.height} cells from ${window.x},${window.y}`]);
    rows.push(['', counted(window.filled, 'filled cell')]);
  }
  if (found) {
    rows.push(
      ['pieces', `${found.pieces}`],
      ['enclosed', counted(BigInt(found.enclosed), 'empty region')],
      ['joined', `${found.across ? '' : 'not '}across, ${found.down ? '' : 'not '}down`],
    );
    if (window)
      rows.push(['edges', `${counted(BigInt(found.perimeter), 'cell edge')} in the window`]);
  }
  return rows.map(([name, value]) => name.padEnd(11) + value);
}

/** The shortest list that gives the levels when it is repeated. */
function cycleOf(levels: readonly Pattern[]): readonly Pattern[] {
  let length = 1;
  while (levels.some((pattern, index) => pattern !== levels[index % length])) length++;
  return levels.slice(0, length);
}

function counted(count: bigint, noun: string): string {
  const digits = String(count);
  const about = digits.length > 12 ? ` (${digits.length} digits)` : '';
  return `${digits} ${noun}${count === 1n ? '' : 's'}${about}`;
}

function rounded(value: number): string {
  return String(Number(value.toPrecision(10)));
}
