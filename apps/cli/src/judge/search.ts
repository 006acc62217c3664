// Gives the search for a fix a way to run programs: batches in a temporary folder, on every core.
import fs from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Dialect, type Finding, failed, findFix, type Task } from '@carpet/exercise';
import { type Batcher, type Original, runnerOf } from './batches/batch.js';
import { interpreted } from './batches/interpreted.js';
import { jvm } from './batches/jvm.js';
import { native } from './batches/native.js';
import type { Workshop } from './compile.js';
import { subfolder } from './folder.js';
import { type Judgement, judge, type Rules } from './judgement.js';

const MOST_LANES = 4;
const BATCHERS: Record<Dialect, (original: Original, shop: Workshop) => Batcher> = {
  Python: interpreted,
  JavaScript: interpreted,
  C: native,
  'C++': native,
  Java: jvm,
};

export const canSearch = ({ source, notes }: Judgement): boolean =>
  !!source && Object.hasOwn(BATCHERS, source.language) && !notes.some(({ kind }) => kind === 'cpp');

export async function search(
  { source: original, trials, causes }: Judgement,
  tasks: Task[],
  given: Rules & { searchSeconds: number; onProgress?(fraction: number): void },
): Promise<Finding> {
  const { text: source, language, name } = original as Original;
  const dialect = language as Dialect;
  // Node 20 may collect an `AbortSignal.timeout` that only `any` holds, and it then never fires.
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), given.searchSeconds * 1000).unref();
  const signal = AbortSignal.any([given.signal, deadline.signal]);
  const start = Date.now();
  const rules = (): Rules => ({
    ...given,
    signal,
    folder: subfolder(given.folder),
    stopsAt: failed,
    onTrial: undefined,
  });
  const batcher = BATCHERS[dialect](original as Original, rules());
  const onProgress = (tried: number, all: number): void =>
    given.onProgress?.(
      Math.min(1, Math.max(tried / all, (Date.now() - start) / 1000 / given.searchSeconds)),
    );

  const finding = await findFix(
    { source, dialect, tasks, trials, causes, signal, onProgress },
    {
      lanes: Math.min(availableParallelism(), MOST_LANES),
      batch: batcher.size,
      async load(sources) {
        signal.throwIfAborted();
        const shop = rules();
        return runnerOf(await batcher.build(sources, shop), shop);
      },
      async confirm(text, some) {
        const file = join(subfolder(given.folder), name);
        fs.writeFileSync(file, text);
        return (await judge([file], some, rules())).verdict === 'accepted';
      },
    },
  );
  given.signal.throwIfAborted();
  return finding;
}
