import type { Carpet, Step } from '@carpet/core';
import { isMixed } from '@carpet/core/internal';
import { blockSize } from '../words/blocks.js';
import { type Passage, type Phrase, toned } from '../words/passage.js';

const LINE_WIDTH = 60;

export type Cell = Record<'x' | 'y', bigint>;

/** A cell's coordinates as digits, one pair a level, and what each level does with its pair. */
export function explainCell(carpet: Carpet, { x, y }: Cell): Passage[] {
  const { pattern, levels } = carpet;
  const steps = carpet.trace(x, y);
  const [columns, rows] = [pattern[0].length, pattern.length];
  const fatal = steps.find((step) => !step.kept);
  const lines: Passage[] = [
    toned(
      'strong',
      `Cell ${x},${y} of the ${blockSize(carpet, 0)} carpet is ${fatal ? 'empty' : 'filled'}.`,
    ),
    isMixed(levels)
      ? "Write x and y with a digit for each level, in the bases of that level's columns and rows. Each level looks up its pair in its pattern."
      : `Write x in base ${columns} and y in base ${rows}. Each level looks up one pair of digits in the pattern.`,
  ];

  const width =
    1 + String(Math.max(steps.length, ...steps.flatMap(({ column, row }) => [column, row]))).length;
  const perLine = Math.floor(LINE_WIDTH / width);
  for (let from = 0; from < steps.length; from += perLine) {
    const row = (name: string, value: (step: Step) => string | number): Phrase => [
      `  ${name.padEnd(8)}`,
      ...steps
        .slice(from, from + perLine)
        .map((step) => toned(step === fatal && 'wrong', String(value(step)).padStart(width))),
    ];
    const figure = [
      row('level', (step) => step.level),
      row('x digit', (step) => step.column),
      row('y digit', (step) => step.row),
      row('pattern', (step) => (step.kept ? '#' : '.')),
    ];
    lines.push('', { figure });
  }

  const verdict = fatal
    ? `Level ${fatal.level} removes it: column ${fatal.column}, row ${fatal.row} of the pattern is a hole, of ${blockSize(carpet, fatal.level)} at that level.`
    : 'No level removes it: every pair of digits lands on a kept cell.';
  return [...lines, '', verdict];
}
