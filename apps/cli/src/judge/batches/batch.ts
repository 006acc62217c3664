// Many candidates become one program. Its arguments are the fuel, the most bytes, and which to run.
// After each one's output it prints a record: ␞, the index, 1 if it ended well, its steps, and ␟.
import type { Attempt, Loaded } from '@carpet/exercise';
import { execute, type Launch } from '../execute.js';
import type { Workshop } from '../solution.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: no solution prints these
const RECORD = /([^\x1f]*?)\x1e(\d+) ([01]) (\d+)\x1f/gy;
/** Fuel ends nearly every runaway. One that it misses is ended when it has been silent this long. */
const [SILENT_SECONDS, SECONDS_A_STEP] = [1.5, 3e-7];
const MEGABYTES = 1024;

export interface Batcher {
  /** How many candidates suit one batch. */
  size: number;
  /** Builds in the shop's folder. It gives the command, and the indexes that compiled. */
  build(sources: string[], shop: Workshop): Promise<[Launch, number[]]>;
}

/** If a candidate brings the whole program down, that is started again with the next. */
export function loadedOf([launch, valid]: [Launch, number[]], shop: Workshop): Loaded {
  return async (indexes, { input, fuel, bytes }) => {
    const attempts = new Map<number, Attempt>();
    const seconds = SILENT_SECONDS + fuel * SECONDS_A_STEP;
    for (let rest = indexes.filter((index) => valid.includes(index)); rest.length > 0; ) {
      const words = [...launch.words, ...[fuel, bytes, ...rest].map(String)];
      const limits = {
        ...shop,
        seconds,
        whileSilent: true,
        megabytes: MEGABYTES,
        outputBytes: 2 * (bytes + 64) * rest.length,
      };
      const { output } = await execute({ ...launch, words, cwd: shop.folder }, input, limits);
      const records = [...`${Buffer.from(output)}`.matchAll(RECORD)];
      for (const [, text, index, isWell, steps] of records)
        attempts.set(Number(index), {
          output: isWell === '1' ? text : undefined,
          steps: Number(steps),
        });
      rest = rest.slice(records.length + 1);
    }
    return attempts;
  };
}

export function unblamed(indexes: number[], errors: string): number[] {
  const blamed = new Set(errors.match(/(?<=\bcandidate)\d+/g)?.map(Number));
  return indexes.filter((index) => !blamed.has(index));
}

/**
 * Compiles some candidates together. Those that `compileAll` blames are dropped and the rest tried
 * again; if it fails and blames none, the later half is dropped.
 */
export async function validOf(
  all: number[],
  compileAll: (indexes: number[]) => Promise<string | undefined>,
): Promise<number[]> {
  let indexes = all;
  while (indexes.length > 0) {
    const errors = await compileAll(indexes);
    if (errors === undefined) break;
    const rest = unblamed(indexes, errors);
    indexes = rest.length < indexes.length ? rest : indexes.slice(0, indexes.length >> 1);
  }
  return indexes;
}
