// Slips in building each level from the rows of the last.
import type { Marks, Slip, Task } from './slip.js';

const MOST_CELLS = 729 ** 2;

type Measure = (row: string, step: number) => number;

interface Tripling {
  /** For each band of rows: `#` for a copy of the row, and `.` for a gap. */
  bands?: readonly string[];
  /** The length of a gap, from that of the row. */
  gap?(length: number): number;
  /** A counter that gives the gap, and ends the loop when it reaches N. */
  side?(step: number): number;
  start?: string;
  /** All the bands are made for one row before the next row. */
  interleaves?: boolean;
}

function* programs({ pattern, width }: Task): Generator<[string, Tripling]> {
  const base = pattern[0].length;
  yield ['the gap is one space at every level', { gap: () => 1 }];
  yield [`the gap is ${base} spaces at every level`, { gap: () => base }];
  yield ['the gap is as wide as the new row, not the old', { gap: (length) => length * base }];
  yield [`the gap is N / ${base} spaces at every level`, { gap: () => width / base }];
  yield ['the gap is N spaces at every level', { gap: () => width }];
  yield ['the gap is one space too wide', { gap: (length) => length + 1 }];
  yield ['the gap is one space too narrow', { gap: (length) => length - 1 }];
  yield [
    `the gap is divided by ${base} once too often`,
    { gap: (length) => Math.floor(length / base) },
  ];
  yield ['the smallest picture is two cells wide', { start: '##' }];
  yield [`the smallest picture is ${base} cells wide`, { start: '#'.repeat(base) }];
  yield [
    'the bands are added inside one loop over the rows, so they interleave',
    { interleaves: true },
  ];

  const sides: Record<string, (step: number) => number> = {
    'starts at 2': (step) => 2 * base ** step,
    [`is multiplied by ${base - 1}`]: (step) => (base - 1) ** step,
    [`is multiplied by ${base + 1}`]: (step) => (base + 1) ** step,
    'grows by adding, not multiplying': (step) => 1 + base * step,
  };
  for (const [fault, side] of Object.entries(sides))
    yield [`the width of the gap ${fault}`, { side }];

  if (pattern.length > 9) return;
  for (const [index, band] of pattern.entries()) {
    const name = `band ${index + 1} of the ${pattern.length}`;
    yield [`${name} is left out`, { bands: pattern.toSpliced(index, 1) }];
    yield [`${name} is added twice`, { bands: pattern.toSpliced(index, 0, band) }];
    const edits = {
      'a block too few': [band.slice(1), band.slice(0, -1)],
      'a block too many': [`#${band}`, `${band}#`],
      'only one block': ['#'],
    };
    for (const [fault, others] of Object.entries(edits)) {
      for (const other of others) {
        yield [`${name} has ${fault}`, { bands: pattern.with(index, other) }];
        const alike = pattern.map((each) => (each === band ? other : each));
        yield [`${name}, and any like it, has ${fault}`, { bands: alike }];
      }
    }
  }
}

export function* triplingSlips(task: Task): Generator<Slip> {
  if (task.width * task.height > MOST_CELLS) return;
  for (const [when, program] of programs(task)) {
    // A loop may count the levels, or go on until the picture is tall enough.
    const tall = Math.log(task.height) / Math.log((program.bands ?? task.pattern).length);
    let counted = 0;
    while (counted < 99 && (program.side?.(counted) ?? Infinity) < task.width) counted++;
    for (const steps of new Set([task.depth, Math.ceil(tall - 1e-9), counted || task.depth])) {
      if (!(steps <= 2 * task.depth)) continue;
      const bands = (program.bands ?? task.pattern).length;
      // The gap may be measured on the row, or by the number of rows.
      const measures: Measure[] = [(row) => row.length, (_, step) => bands ** step];
      for (const measure of measures)
        yield { when, draw: () => run(program, task, steps, measure) };
    }
  }
}

function run(program: Tripling, { pattern }: Task, steps: number, measure: Measure): Marks {
  const { bands = pattern, gap = (length) => length, start = '#', interleaves } = program;
  const line = (y: number): string => {
    let row = start;
    for (let step = 0; step < steps && row.length < MOST_CELLS; step++) {
      const place = bands.length ** (interleaves ? steps - 1 - step : step);
      const band = bands[Math.floor(y / place) % bands.length];
      const length = program.side?.(step) ?? measure(row, step);
      const [copy, space] = [row, '.'.repeat(Math.max(0, gap(length)))];
      row = band.replace(/./g, (cell) => (cell === '#' ? copy : space));
    }
    return row;
  };
  return { height: bands.length ** steps, line };
}
