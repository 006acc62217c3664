// A recording as steps, each of which knows the state of the program after it.
import type { Pair } from '@carpet/core/internal';
import type { Picture } from '../answer/picture.js';
import { RETURNED, type Recording } from './events.js';

export interface Call {
  name: string;
  args: string;
  result?: string;
  parent?: Call;
  children: Call[];
  /** The steps at which it starts and returns. */
  start: number;
  end: number;
}

/** A value that looks like a picture, as it was at one time. */
export interface Sheet {
  key: string;
  name: string;
  rows: string[];
}

export interface Moment {
  kind: 'line' | 'call' | 'return';
  line: number;
  call: Call;
  /** The picture that changed last, and how much had been printed. */
  sheet?: Sheet;
  printed: number;
}

export interface Trace {
  steps: Moment[];
  root: Call;
  /** Every change to a sheet, with its step. */
  changes: (Sheet & { step: number })[];
  output: string;
  isCut: boolean;
}

export function traceOf({ events, isCut }: Recording): Trace {
  const root: Call = { name: '', args: '', children: [], start: 0, end: 0 };
  const trace: Trace = { steps: [], root, changes: [], output: '', isCut };
  const { steps } = trace;
  // For each open call, the line that it has reached.
  const reached = new Map<Call, number>();
  let call = root;
  const push = (kind: Moment['kind'], line: number): Moment => {
    steps.push({ kind, line, call, sheet: steps.at(-1)?.sheet, printed: trace.output.length });
    reached.set(call, line);
    return steps[steps.length - 1];
  };
  /** What happens after a return is the doing of the line that made the call. */
  const cause = (): Moment => {
    const last = steps.at(-1);
    return last && last.kind !== 'return' ? last : push('line', reached.get(call) ?? 1);
  };

  for (const [index, event] of events.entries()) {
    if (event[0] === 'line') push('line', event[1]);
    else if (event[0] === 'call') {
      call = {
        name: event[2],
        args: event[3],
        parent: call,
        children: [],
        start: steps.length,
        end: Infinity,
      };
      call.parent?.children.push(call);
      push('call', event[1]);
    } else if (event[0] === 'return') {
      Object.assign(call, { result: event[2], end: steps.length });
      push('return', event[1]);
      call = call.parent ?? root;
    } else if (event[0] === 'print') {
      const step = cause();
      trace.output += event[1];
      step.printed = trace.output.length;
    } else {
      const [, key, name, rows] = event;
      const step =
        events[index - 1]?.[0] === 'return' && name === RETURNED
          ? steps[steps.length - 1]
          : cause();
      step.sheet = { key, name, rows };
      trace.changes.push({ key, name, rows, step: steps.length - 1 });
    }
  }
  root.end = steps.length - 1;
  return trace;
}

/** The calls that are open at a step, the outermost first. */
export function stackAt({ steps }: Trace, step: number): Call[] {
  const calls: Call[] = [];
  for (let call: Call | undefined = steps[step].call; call; call = call.parent) calls.unshift(call);
  return calls;
}

/** The next step of the same call, or of its caller. At the start of a call, that call's return. */
export function stepOver({ steps }: Trace, step: number): number {
  let next = steps[step].kind === 'call' ? steps[step].call.end : step + 1;
  while (steps[step].kind === 'line' && steps[next]?.kind === 'call')
    next = steps[next].call.end + 1;
  return Math.min(next, steps.length - 1);
}

/**
 * The step that gave a cell of a sheet what it holds at step `now`. If it is still as it was made,
 * that is the next step to change it or, if none does, the one that made it.
 */
export function stepThatSet(
  { changes }: Trace,
  key: string,
  [x, y]: Pair,
  now = Infinity,
): number | undefined {
  const own = changes.filter((change) => change.key === key);
  const steps = own
    .filter(({ rows }, i) => rows[y]?.[x] !== own[i - 1]?.rows[y]?.[x])
    .map(({ step }) => step);
  const later = steps[0] === own[0]?.step ? steps.slice(1) : steps;
  return later.findLast((step) => step <= now) ?? later[0] ?? steps[0];
}

/** The step that printed a cell or, if its line is too short, the end of that line. */
export function stepThatPrinted({ steps, output }: Trace, [x, y]: Pair): number {
  const lines = output.split('\n');
  const offset =
    lines.slice(0, y).reduce((sum, line) => sum + line.length + 1, 0) +
    Math.min(x, lines[y]?.length ?? 0);
  const step = steps.findIndex(({ printed }) => printed > offset);
  return step < 0 ? steps.length - 1 : step;
}

/** The first wrong cell, and the step that set it in the program's own picture, or else printed it. */
export function firstWrong(
  trace: Trace,
  { line, column }: Record<'line' | 'column', number>,
  { width, height }: Picture,
): { cell: Pair; step: number } {
  const cell: Pair = [column - 1, line - 1];
  const printed = trace.output.split('\n')[cell[1]]?.[cell[0]];
  const lasts = [...new Map(trace.changes.map((change) => [change.key, change])).values()];
  const whole = lasts.find(({ rows }) => rows.length >= height && rows[0].length >= width);
  // If the sheet is right there, the fault is in the printing. Its marks may also be numbers, either way round.
  const isTurned = whole?.rows[0][0] !== trace.output[0];
  const held = whole?.rows[cell[1]]?.[cell[0]];
  const isAlike = held !== undefined && printed !== undefined && (held === printed) !== isTurned;
  const step = whole && isAlike ? stepThatSet(trace, whole.key, cell) : undefined;
  return { cell, step: step ?? stepThatPrinted(trace, cell) };
}
