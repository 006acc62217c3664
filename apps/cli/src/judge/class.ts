// Many solutions: a row for each, on every core.
import fs from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { CarpetError } from '@carpet/core';
import { type Passage, reportFinding, visible } from '@carpet/exercise';
import { printPassages } from '../io/passages.js';
import { canShowBar, clearBar, withProgress } from '../io/progress.js';
import type { Listing } from './listing.js';
import { isFolder } from './programs.js';
import { canSearch, type Result, tableOf } from './results.js';
import { judgeAndSearch, type Session } from './session.js';

/** What a compiler may take, beside a program's own limit. */
const COMPILER_MEGABYTES = 1024;

/** A file that cannot be judged gets its row too, but a fault of the machine ends it all. */
async function resultOf(file: string, { roots }: Listing, session: Session): Promise<Result> {
  try {
    // This throws the reason why it was not listed.
    if (isFolder(file)) fs.readdirSync(file);
    const { trials, source, ...result } = await judgeAndSearch(
      [file],
      { kind: 'class', root: roots.get(file) },
      session,
      {},
    );
    // Outputs and sources are large, and no row needs them.
    const slim = trials.map((trial) => ({ ...trial, difference: undefined, head: '', stderr: '' }));
    return {
      ...result,
      trials: slim,
      errors: undefined,
      source: source && { ...source, text: '', bytes: undefined, siblings: new Map() },
    };
  } catch (error) {
    session.signal.throwIfAborted();
    if (error instanceof CarpetError && error.code === 'WRITE_FAILED') throw error;
    return {
      file,
      verdict: 'not judged',
      refusal: visible((error as Error).message),
      trials: [],
      causes: [],
    };
  }
}

/** Gives the results in order. A program that runs out of time beside others is run again, alone. */
async function judgeAll(
  listing: Listing,
  session: Session,
  onResult: (result: Result) => void,
): Promise<void> {
  const { files } = listing;
  const { findFix, memoryLimit } = session.flags;
  const room = Math.floor(totalmem() / 2 ** 20 / (memoryLimit + COMPILER_MEGABYTES));
  // The search uses the cores itself.
  const lanes = findFix ? 1 : Math.max(1, Math.min(availableParallelism(), room, files.length));
  const results = new Map<number, Result>();
  const doubtful: number[] = [];
  let started = 0;
  let shown = 0;
  let failure: unknown;

  function settle(index: number, result: Result): void {
    results.set(index, result);
    for (; results.has(shown); shown++) onResult(results.get(shown) as Result);
  }
  async function lane(): Promise<void> {
    while (started < files.length && doubtful.length === 0 && !failure) {
      const index = started++;
      const result = await resultOf(files[index], listing, session);
      if (lanes > 1 && result.trials.some(({ verdict }) => verdict === 'time limit'))
        doubtful.push(index);
      else settle(index, result);
    }
  }

  while (shown < files.length) {
    // Every lane must have ended, and removed its folder, before an error is passed on.
    await Promise.all(
      Array.from({ length: lanes }, () =>
        lane().catch((error) => {
          failure ??= error;
        }),
      ),
    );
    if (failure) throw failure;
    for (const index of doubtful.splice(0))
      settle(index, await resultOf(files[index], listing, session));
  }
}

export async function judgeEach(listing: Listing, session: Session): Promise<Result[]> {
  const { files, others } = listing;
  const { flags, say } = session;
  const hasBar = canShowBar() && !flags.findFix;
  function show(passages: Passage[]): void {
    if (hasBar) clearBar();
    if (!session.isQuiet) printPassages(passages);
  }
  const [head, rowOf] = tableOf(files, say);
  const results: Result[] = [];
  const work = (onProgress?: (fraction: number) => void): Promise<void> =>
    judgeAll(listing, session, (result) => {
      show([rowOf(result)]);
      onProgress?.(results.length / files.length);
      results.push(result);
    });
  show([head]);
  await (hasBar ? withProgress(work) : work());

  const right = results.filter(({ verdict }) => verdict === 'accepted').length;
  const fixes = results.flatMap(({ file, finding }) =>
    finding?.fix ? ['', visible(file), ...reportFinding(finding, say)] : [],
  );
  const canTry =
    !flags.findFix && results.some((result) => result.verdict !== 'accepted' && canSearch(result));
  show([
    ...fixes,
    '',
    say.tally(right, files.length),
    ...(others ? [say.others(others)] : []),
    ...(canTry ? [say.tryFix] : []),
  ]);
  return results;
}
