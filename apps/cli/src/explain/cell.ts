import type { Carpet, Step } from '@carpet/core';
import { isMixed } from '@carpet/core/internal';
import type { Styler } from '../io/terminal.js';
import { blockSize } from './words.js';

const LINE_WIDTH = 60;

export type Cell = Record<'x' | 'y', bigint>;

/** A cell's coordinates as digits, one pair a level, and what each level does with its pair. */
export function explainCell(carpet: Carpet, { x, y }: Cell, style: Styler): string[] {
  const { pattern, levels } = carpet;
  const steps = carpet.trace(x, y);
  const [columns, rows] = [pattern[0].length, pattern.length];
  const fatal = steps.find((step) => !step.kept);
  const lines = [
    `Cell ${x},${y} of the ${blockSize(carpet, 0)} carpet is ${style('bold', fatal ? 'empty' : 'filled')}.`,
    isMixed(levels)
      ? "Write x and y with a digit for each level, in the bases of that level's columns and rows. Each level looks up its pair in its pattern."
      : `Write x in base ${columns} and y in base ${rows}. Each level looks up one pair of digits in the pattern.`,
  ];

  const width =
    1 + String(Math.max(steps.length, ...steps.flatMap(({ column, row }) => [column, row]))).length;
  const perLine = Math.floor(LINE_WIDTH / width);
  for (let from = 0; from < steps.length; from += perLine) {
    const row = (name: string, value: (step: Step) => string | number): string => {
      const cells = steps.slice(from, from + perLine).map((step) => {
        const text = String(value(step)).padStart(width);
        return step === fatal ? style('red', text) : text;
      });
      return `  ${name.padEnd(8)}${cells.join('')}`;
    };
    lines.push(
      '',
      row('level', (step) => step.level),
      row('x digit', (step) => step.column),
      row('y digit', (step) => step.row),
      row('pattern', (step) => (step.kept ? '#' : '.')),
    );
  }

  const verdict = fatal
    ? `Level ${fatal.level} removes it: column ${fatal.column}, row ${fatal.row} of the pattern is a hole, of ${blockSize(carpet, fatal.level)} at that level.`
    : 'No level removes it: every pair of digits lands on a kept cell.';
  return [...lines, '', verdict];
}
