import type { Words } from '@carpet/core';
import { spell } from '@carpet/core/internal';
import { badOption } from '../options/refuse.js';
import { type Batch, type Batches, type Job, TURN_MS } from './job.js';

export interface RunOptions {
  /** Stops the work. The call then fails with the signal's reason. */
  signal?: AbortSignal;
  /** Called as the work goes on, with the share that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** Called with a line for the user: before a costly job, or if the result may disappoint. */
  onAdvice?: (message: string, words: Words) => void;
}

/** Parts these options, checked, from the rest. `false` is none, as in `verbose && log`. */
export function takeRunOptions<T extends RunOptions>(
  options: T,
): [RunOptions, Omit<T, keyof RunOptions>] {
  const { signal, onProgress, onAdvice, ...rest } = options;
  const isNone = (given: unknown): boolean => (given ?? false) === false;
  if (!isNone(signal) && typeof signal?.throwIfAborted !== 'function')
    badOption('signal', signal, 'an AbortSignal');
  for (const [name, callback] of Object.entries({ onProgress, onAdvice })) {
    if (!isNone(callback) && typeof callback !== 'function')
      badOption(name, callback, 'a function');
  }
  const given = Object.entries({ signal, onProgress, onAdvice }).filter(([, value]) => value);
  return [Object.fromEntries(given), rest];
}

/** Takes a job's batches as fast as their output is wanted. */
export async function* run(job: Job, options: RunOptions): AsyncGenerator<Uint8Array[]> {
  const { signal, onAdvice } = options;
  try {
    if (job.checks && onAdvice) yield* take(job.checks, { signal, onAdvice });
    if (job.preparation) yield* take(job.preparation, { signal });
    yield* take(job.batches, options);
  } finally {
    job.close?.();
  }
}

async function* take(
  work: Batches,
  { signal, onProgress, onAdvice }: RunOptions,
): AsyncGenerator<Uint8Array[]> {
  const batches: Iterator<Batch> | AsyncIterator<Batch> =
    Symbol.asyncIterator in work ? work[Symbol.asyncIterator]() : work[Symbol.iterator]();
  for (let turnStart = Date.now(); ; ) {
    signal?.throwIfAborted();
    const next = batches.next();
    const { done, value } = next instanceof Promise ? await unlessAborted(next, signal) : next;
    if (done) return;
    if (value.advice) onAdvice?.(spell(value.advice), value.advice);
    if (value.chunks.length > 0) yield value.chunks;
    onProgress?.(value.done);
    if (Date.now() - turnStart >= TURN_MS) {
      await new Promise(globalThis.setImmediate ?? setTimeout);
      turnStart = Date.now();
    }
  }
}

/** Stops waiting for what cannot itself be stopped: sharp, or a write to a stalled pipe. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    if (signal.aborted) abort();
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
