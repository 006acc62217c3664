import fs from 'node:fs';
import { join } from 'node:path';
import { CarpetError } from '@carpet/core';
import { killTree } from './kill.js';

const STDERR_BYTES = 4096;
/** Past this, the file of stderr is emptied, and only its end is kept. */
const MOST_STDERR_BYTES = 2 ** 24;
const WATCH_MS = 10;

export interface Limits {
  seconds: number;
  outputBytes: number;
  signal: AbortSignal;
  /** A temporary folder, for the program's streams. */
  folder: string;
}

export interface Execution {
  /** The file of its stdout, until the next run. It may be a little longer than the limit. */
  stdout: string;
  /** The start and the end of it. */
  stderr: [string, string];
  seconds: number;
  exceeded?: 'time limit' | 'output limit';
  /** The exit status, or the signal that ended it. */
  status: number | string;
  /** How often it had asked the system to write when last seen, where the system says. */
  writes: number;
}

/**
 * Runs a program once, with no shell, and then ends it and its children. Its streams are files,
 * as on an online judge: a pipe from Node cannot be opened as /dev/stdin, and a program that exits
 * at once loses what it has queued for one.
 */
export async function execute(
  [name, ...args]: string[],
  input: string,
  limits: Limits,
): Promise<Execution> {
  const paths = ['stdin', 'stdout', 'stderr'].map((stream) => join(limits.folder, stream));
  // New files each time, in case a stray process still holds the last.
  for (const path of paths) fs.rmSync(path, { force: true });
  fs.writeFileSync(paths[0], input);
  const stdio = ['r', 'w', 'a+'].map((flags, index) => fs.openSync(paths[index], flags));
  const sizeOf = (fd: number): number => fs.fstatSync(fd).size;
  const stderrAt = (position: number): string => {
    const bytes = Buffer.alloc(STDERR_BYTES);
    const length = fs.readSync(stdio[2], bytes, 0, STDERR_BYTES, Math.max(0, position));
    return bytes.toString('utf8', 0, length);
  };
  const result: Execution = {
    stdout: paths[1],
    stderr: ['', ''],
    seconds: 0,
    status: 0,
    writes: 0,
  };

  const start = performance.now();
  const child = process.getBuiltinModule('node:child_process').spawn(name, args, {
    stdio,
    detached: process.platform !== 'win32',
  });
  const stop = (): void => void (child.pid && killTree(child.pid));
  const look = (): void => {
    if (sizeOf(stdio[1]) > limits.outputBytes) result.exceeded ??= 'output limit';
    const size = sizeOf(stdio[2]);
    if (size > 0)
      result.stderr = [
        result.stderr[0].length < STDERR_BYTES ? stderrAt(0) : result.stderr[0],
        stderrAt(size - STDERR_BYTES),
      ];
    if (size > MOST_STDERR_BYTES) fs.truncateSync(paths[2]);
  };
  const watch = setInterval(() => {
    look();
    result.writes = writesOf(child.pid) ?? result.writes;
    if (performance.now() - start > limits.seconds * 1000) result.exceeded ??= 'time limit';
    if (result.exceeded || limits.signal.aborted) stop();
  }, WATCH_MS);
  try {
    result.status = await new Promise((resolve, reject) => {
      child.on('error', (error) => reject(cannotStart(name, error)));
      child.on('exit', (code, signal) => resolve(signal ?? code ?? 0));
    });
    result.seconds = (performance.now() - start) / 1000;
    stop();
    look();
    limits.signal.throwIfAborted();
    return result;
  } finally {
    clearInterval(watch);
    for (const fd of stdio) fs.closeSync(fd);
  }
}

function writesOf(pid?: number): number | undefined {
  try {
    return Number(/syscw: (\d+)/.exec(fs.readFileSync(`/proc/${pid}/io`, 'latin1'))?.[1] ?? 0);
  } catch {
    return undefined;
  }
}

function cannotStart(name: string, cause: NodeJS.ErrnoException): CarpetError {
  const reasons: Record<string, string> = {
    ENOENT: /\s/.test(name)
      ? 'there is no such program. No shell is used, so give each word apart, without quotes'
      : 'there is no such program or source file. For a program here, write ./ before it',
    EACCES: 'it is not executable. Name its interpreter first, as in: ruby solution.rb',
  };
  const reason = reasons[cause.code ?? ''] ?? cause.message;
  return new CarpetError('BAD_INPUT', `cannot start ${JSON.stringify(name)}: ${reason}.`, {
    cause,
  });
}
