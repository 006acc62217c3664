// Many candidates become one program. Its arguments are the fuel, the most bytes, and which to run.
// After each one's output it prints a record: ␞, the index, 1 if it ended well, its steps, and ␟.
import type { Attempt, Loaded } from '@carpet/exercise';
import { type Context, execute } from '../execute.js';
import type { Launch } from '../start.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: no solution prints these
const RECORD = /([^\x1f]*?)\x1e(\d+) ([01]) (\d+)\x1f/gy;
/** Fuel ends nearly every runaway. One that it misses is ended when it has been silent this long. */
const SILENT_SECONDS = 1.5;
const SECONDS_A_STEP = 3e-7;
const MEGABYTES = 1024;

/** A program that holds some of the candidates. */
export interface Lot {
  launch: Launch;
  valid: number[];
}

export interface Batcher {
  /** How many candidates suit one batch. */
  size: number;
  /** Builds in the folder of the context. A candidate that does not compile is in none of the batches. */
  build(sources: string[], context: Context): Promise<Lot[]>;
}

/** If a program ends before its last candidate, it is started again with the next. */
export function loadedOf(batches: Lot[], context: Context): Loaded {
  return async (indexes, input, { fuel, bytes }) => {
    const attempts = new Map<number, Attempt>();
    const seconds = SILENT_SECONDS + fuel * SECONDS_A_STEP;
    for (const { launch, valid } of batches) {
      for (let rest = indexes.filter((index) => valid.includes(index)); rest.length > 0; ) {
        const words = [...launch.words, ...[fuel, bytes, ...rest].map(String)];
        const limits = {
          ...context,
          seconds,
          whileSilent: true,
          megabytes: MEGABYTES,
          outputBytes: 2 * (bytes + 64) * rest.length,
        };
        const { output, status } = await execute({ ...launch, words }, input, limits);
        const records = [...`${Buffer.from(output)}`.matchAll(RECORD)];
        for (const [, text, index, isWell, steps] of records)
          attempts.set(Number(index), {
            output: isWell === '1' ? text : undefined,
            steps: Number(steps),
          });
        const hasCrashed = status !== 0 || records.length === 0;
        rest = rest.slice(records.length + Number(hasCrashed));
      }
    }
    return attempts;
  };
}

export function unblamed(indexes: number[], errors: string): number[] {
  const blamed = new Set(errors.match(/(?<=\bcandidate)\d+/g)?.map(Number));
  return indexes.filter((index) => !blamed.has(index));
}

/** Fewer candidates than this that fail together, with none to blame, are given up. */
const SMALLEST_SPLIT = 16;

/**
 * Compiles some candidates together, to a command or to errors. Those that the errors blame are
 * dropped, and the rest tried again. If none is blamed, they were too many, and each half is tried.
 */
export async function batchesOf(
  valid: number[],
  compile: (indexes: number[]) => Promise<Launch | string>,
): Promise<Lot[]> {
  if (valid.length === 0) return [];
  const made = await compile(valid);
  if (typeof made !== 'string') return [{ launch: made, valid }];
  const rest = unblamed(valid, made);
  if (rest.length < valid.length) return batchesOf(rest, compile);
  if (valid.length < SMALLEST_SPLIT) return [];
  const first = await batchesOf(valid.slice(0, valid.length >> 1), compile);
  return [...first, ...(await batchesOf(valid.slice(valid.length >> 1), compile))];
}
