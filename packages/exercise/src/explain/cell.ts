import type { Carpet, Step } from '@carpet/core';
import { isMixed } from '@carpet/core/internal';
import { blockSize } from '../words/blocks.js';
import { padded } from '../words/columns.js';
import type { Messages } from '../words/en.js';
import { type Passage, type Phrase, toned } from '../words/passage.js';

const LINE_WIDTH = 60;

export type Cell = Record<'x' | 'y', bigint>;

/** A cell's coordinates as digits, one pair a level, and what each level does with its pair. */
export function explainCell(carpet: Carpet, { x, y }: Cell, say: Messages): Passage[] {
  const { pattern, levels } = carpet;
  const steps = carpet.trace(x, y);
  const [columns, rows] = [pattern[0].length, pattern.length];
  const fatal = steps.find((step) => !step.kept);
  const lines: Passage[] = [
    toned('strong', say.cellIs(`${x},${y}`, blockSize(carpet, 0), !fatal)),
    isMixed(levels) ? say.mixedBases : say.bases(columns, rows),
  ];

  const width =
    1 + String(Math.max(steps.length, ...steps.flatMap(({ column, row }) => [column, row]))).length;
  const perLine = Math.floor(LINE_WIDTH / width);
  for (let from = 0; from < steps.length; from += perLine) {
    const row = (name: string, value: (step: Step) => string | number): Phrase => [
      `  ${padded(name, 8)}`,
      ...steps
        .slice(from, from + perLine)
        .map((step) => toned(step === fatal && 'wrong', String(value(step)).padStart(width))),
    ];
    const figure = [
      row(say.digits.level, (step) => step.level),
      row(say.digits.column, (step) => step.column),
      row(say.digits.row, (step) => step.row),
      row(say.digits.pattern, (step) => (step.kept ? '#' : '.')),
    ];
    lines.push('', { figure });
  }

  const verdict = fatal
    ? say.removedBy(fatal.level, fatal.column, fatal.row, blockSize(carpet, fatal.level))
    : say.neverRemoved;
  return [...lines, '', verdict];
}
