/** What a tracer reports, in either language. */
export type TraceEvent =
  | [kind: 'line', line: number]
  | [kind: 'call', line: number, name: string, args: string]
  | [kind: 'return', line: number, result: string]
  /** A value that looks like a picture is new, has changed, or is returned. `key` tells it from others. */
  | [kind: 'sheet', key: string, name: string, rows: string[]]
  | [kind: 'print', text: string];

/** A trace is cut at so many events, or calls inside each other. */
export const TRACE_LIMITS = { events: 100_000, depth: 100 };

/** The name of a sheet that a call returns. */
export const RETURNED = 'return';

export interface Recording {
  events: TraceEvent[];
  isCut: boolean;
}
