// Records a JavaScript program, as the tracer in Python does.
import { RETURNED, type Recording, TRACE_LIMITS, type TraceEvent } from './events.js';

type Variables = () => Record<string, unknown>;

function short(value: unknown): string {
  if (Array.isArray(value) && (value.length > 3 || value.some(Array.isArray))) return '[…]';
  const isData = typeof value === 'string' || Array.isArray(value);
  const text = isData
    ? JSON.stringify(value)
    : typeof value === 'object' && value
      ? '{…}'
      : String(value);
  return text.length <= 24 ? text : `${text.slice(0, 23)}…`;
}

const mark = (cell: unknown): string =>
  typeof cell === 'string' ? (cell[0] ?? ' ') : cell ? '*' : ' ';
const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** As much as a picture of this side could use, if the value may be one. */
function rowsOf(value: unknown, side: number): string[] | undefined {
  if (typeof value === 'string')
    return /^[* ]*\n[* \n]*$/.test(value) ? value.split('\n').slice(0, side) : undefined;
  if (!Array.isArray(value)) return undefined;
  const [first] = value;
  if (isList(first))
    return Array.from(value.slice(0, side), (row) =>
      isList(row) ? Array.from(row.slice(0, side), mark).join('') : '',
    );
  // A list of single characters is one row.
  const isRows =
    typeof first === 'string' &&
    (value.length === 1 || first.length > 1) &&
    /^[* \n]+$/.test(first);
  return isRows
    ? value.slice(0, side).map((row) => `${row}`.slice(0, side).replace(/\n$/, ''))
    : undefined;
}

/** The recording, the `$trace` that an instrumented program calls, and what takes its output. */
export function createRecorder(size: number): {
  recording: Recording;
  $trace: object;
  print(text: string): void;
} {
  const recording: Recording = { events: [], isCut: false };
  const stack: { variables?: Variables; end?: [line: number, value: unknown] }[] = [{}];
  const seen = new Map<unknown, { key: string; text: string }>();

  function add(...event: TraceEvent): void {
    recording.isCut ||=
      recording.events.length >= TRACE_LIMITS.events || stack.length > TRACE_LIMITS.depth;
    if (recording.isCut) throw new RangeError('the trace is cut');
    recording.events.push(event);
  }
  function note(name: string, value: unknown, always = false): void {
    const rows = rowsOf(value, size);
    const identity = typeof value === 'string' ? name : value;
    const { key = `${seen.size}`, text } = seen.get(identity) ?? {};
    if (!rows || (!always && text === rows.join('\n'))) return;
    seen.set(identity, { key, text: rows.join('\n') });
    add('sheet', key, name, rows);
  }
  function look(variables?: Variables): void {
    const done = new Set<unknown>();
    for (const each of [...stack.map((frame) => frame.variables), variables]) {
      for (const [name, value] of Object.entries(read(each))) {
        if (!done.has(value)) note(name, value);
        done.add(value);
      }
    }
  }

  const $trace = {
    look,
    line(line: number, variables: Variables): void {
      look(variables);
      stack[stack.length - 1].variables = variables;
      add('line', line);
    },
    call(line: number, name: string, args: object, variables: Variables): void {
      look();
      stack.push({ variables });
      add(
        'call',
        line,
        name,
        Object.entries(args)
          .map(([key, value]) => `${key}=${short(value)}`)
          .join(', '),
      );
    },
    result(line: number, value: unknown): unknown {
      stack[stack.length - 1].end = [line, value];
      return value;
    },
    leave(lastLine: number): void {
      look();
      const [line, value] = stack.pop()?.end ?? [lastLine];
      add('return', line, value === undefined ? '' : short(value));
      note(RETURNED, value, true);
    },
  };
  return { recording, $trace, print: (text) => add('print', text) };
}

/** A function may be called before a variable around it has been set. */
function read(variables?: Variables): Record<string, unknown> {
  try {
    return variables?.() ?? {};
  } catch {
    return {};
  }
}
