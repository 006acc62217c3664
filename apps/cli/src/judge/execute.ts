import { CarpetError } from '@carpet/core';
import { killTree } from './kill.js';

const STDERR_BYTES = 4096;
/** How long to wait for the pipes after the program ends, in case a stray process holds them. */
const DRAIN_MS = 500;

export interface Limits {
  seconds: number;
  outputBytes: number;
  signal: AbortSignal;
}

export interface Execution {
  stdout: Uint8Array[];
  /** The end of it. */
  stderr: string;
  seconds: number;
  exceeded?: 'time limit' | 'output limit';
  /** The exit status, or the signal that ended it. */
  status: number | string;
}

/** Runs a program once, with no shell. Nothing that it starts outlives the call. */
export function execute(
  [name, ...args]: string[],
  input: string,
  limits: Limits,
): Promise<Execution> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = process.getBuiltinModule('node:child_process').spawn(name, args, {
      detached: process.platform !== 'win32',
    });
    child.on('error', (error) => reject(cannotStart(name, error)));
    const { pid } = child;
    if (pid === undefined) return;

    const result: Execution = { stdout: [], stderr: '', seconds: 0, status: 0 };
    const stop = (): void => killTree(pid);
    const exceed = (limit: Execution['exceeded']): void => {
      result.exceeded ??= limit;
      stop();
    };
    let timer = setTimeout(exceed, limits.seconds * 1000, 'time limit');
    limits.signal.addEventListener('abort', stop);

    let [bytes, stderr] = [0, Buffer.alloc(0)];
    // A program need not read its input.
    child.stdin.on('error', () => {}).end(input);
    child.stdout.on('data', (chunk: Buffer) => {
      result.stdout.push(chunk);
      bytes += chunk.length;
      if (bytes <= limits.outputBytes) return;
      exceed('output limit');
      child.stdout.destroy();
    });
    child.stderr.on('data', (chunk: Buffer) => {
      stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_BYTES);
    });

    child.on('exit', (code, signal) => {
      result.seconds = (performance.now() - start) / 1000;
      result.status = signal ?? code ?? 0;
      stop();
      clearTimeout(timer);
      timer = setTimeout(
        () => {
          child.stdout.destroy();
          child.stderr.destroy();
        },
        limits.signal.aborted ? 0 : DRAIN_MS,
      );
    });
    child.on('close', () => {
      clearTimeout(timer);
      limits.signal.removeEventListener('abort', stop);
      resolve({ ...result, stderr: stderr.toString() });
    });
  });
}

function cannotStart(name: string, cause: NodeJS.ErrnoException): CarpetError {
  const reasons: Record<string, string> = {
    ENOENT: /\s/.test(name)
      ? 'there is no such program. No shell is used, so give each word apart, without quotes'
      : 'there is no such program. For a file here, write ./ before it, or name its interpreter first',
    EACCES: 'it is not executable. Name its interpreter first, as in: python3 solution.py',
  };
  const reason = reasons[cause.code ?? ''] ?? cause.message;
  return new CarpetError('BAD_INPUT', `cannot start ${JSON.stringify(name)}: ${reason}.`, {
    cause,
  });
}
