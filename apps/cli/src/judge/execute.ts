import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '@carpet/exercise';
import { descendants, figureOf, killTree } from './processes.js';

export const STACK_MB = 256;
const STDERR_BYTES = 4096;
/** Past this, the file of stderr is emptied, and only its start and its end are kept. */
const MOST_STDERR_BYTES = 2 ** 24;
/** A program is looked at often while it is young, and then less. */
const [FIRST_LOOK_MS, LAST_LOOK_MS] = [2, 20];
/** Looking for its children is slow, so that is done only at every so many looks. */
const LOOKS_A_CENSUS = 15;
/** Only a shell can give a child a larger stack. It passes the words on unread. */
const WITH_STACK = [
  '/bin/sh',
  '-c',
  `ulimit -s ${STACK_MB * 1024} 2>&- || ulimit -s $(ulimit -Hs); exec "$@"`,
  'sh',
];

/** Only cmd runs a batch file. Between quotes it reads nothing but `%`, which is left outside them. */
const throughCmd = (words: string[]): string[] => [
  'cmd.exe',
  '/d /v:off /s /c',
  `"${words.map((word) => `"${word.replaceAll('"', '""').replaceAll('%', '"^%"')}"`).join(' ')}"`,
];

let runs = 0;

export interface Limits {
  seconds: number;
  megabytes: number;
  outputBytes: number;
  /** With this, `seconds` counts from its last output, and not from its start. */
  whileSilent?: boolean;
  /** Sends its stderr to its output, where all of that is kept. */
  mergesErrors?: boolean;
  signal: AbortSignal;
  /** A temporary folder, for the program's streams. */
  folder: string;
}

export interface Launch {
  words: string[];
  cwd?: string;
  env?: Record<string, string>;
}

/**
 * Runs a program once, and then ends it and its children. Its streams are files, as on an online
 * judge: a pipe from Node cannot be opened as /dev/stdin, and a program that exits at once loses what
 * it has queued for one. From the folder, its input is also `dev/stdin`.
 */
export async function execute(
  { words, cwd, env }: Launch,
  input: string,
  limits: Limits,
): Promise<Outcome> {
  const streams = join(limits.folder, 'dev');
  fs.mkdirSync(streams, { recursive: true });
  // A stray process may still write to the last run's files, and Windows then keeps their names.
  const paths = ['stdin', `stdout${++runs}`, `stderr${runs}`].map((name) => join(streams, name));
  fs.writeFileSync(paths[0], input);
  const stdio = ['r', 'w+', 'a+'].map((flags, index) => fs.openSync(paths[index], flags));
  const sizeOf = (fd: number): number => fs.fstatSync(fd).size;
  const read = (fd: number, from: number, most: number): Buffer => {
    const bytes = Buffer.alloc(Math.min(most, sizeOf(fd)));
    return bytes.subarray(0, fs.readSync(fd, bytes, 0, bytes.length, from));
  };

  const isBatchFile = process.platform === 'win32' && /\.(bat|cmd)$/i.test(words[0]);
  const [name, ...args] = isBatchFile
    ? throughCmd(words)
    : process.platform === 'win32'
      ? words
      : [...WITH_STACK, ...words];
  const start = performance.now();
  const child = spawn(name, args, {
    stdio: limits.mergesErrors ? stdio.with(2, stdio[1]) : stdio,
    cwd,
    windowsVerbatimArguments: isBatchFile,
    env: { ...process.env, PYTHONUNBUFFERED: '', ONLINE_JUDGE: 'true', ...env },
    detached: process.platform !== 'win32',
  });
  const { pid = 0 } = child;
  const seen: Pick<Outcome, 'exceeded' | 'megabytes' | 'writes'> = { megabytes: null };
  let [looks, since, printed, family, opening] = [0, start, 0, [pid], ''];

  let watch: NodeJS.Timeout | undefined;

  function look(): void {
    if (++looks % LOOKS_A_CENSUS === 0) family = [...new Set([pid, ...descendants(pid)])];
    const kibibytes = family.flatMap(
      (id) => figureOf(id, 'status', id === pid ? 'VmHWM' : 'VmRSS') ?? [],
    );
    const megabytes = Math.ceil(kibibytes.reduce((sum, each) => sum + each, 0) / 1024);
    if (kibibytes.length > 0) seen.megabytes = Math.max(seen.megabytes ?? 1, megabytes);
    seen.writes = figureOf(pid, 'io', 'syscw') ?? seen.writes;
    if (limits.whileSilent && sizeOf(stdio[1]) > printed)
      [since, printed] = [performance.now(), sizeOf(stdio[1])];
    if (sizeOf(stdio[2]) > MOST_STDERR_BYTES) {
      opening ||= `${read(stdio[2], 0, STDERR_BYTES)}\n`;
      fs.truncateSync(paths[2]);
    }
    if (sizeOf(stdio[1]) > limits.outputBytes) seen.exceeded ??= 'output limit';
    if (megabytes > limits.megabytes) seen.exceeded ??= 'memory limit';
    if (performance.now() - since > limits.seconds * 1000) seen.exceeded ??= 'time limit';
    if (pid && (seen.exceeded || limits.signal.aborted)) killTree(pid);
    watch = setTimeout(look, Math.min(FIRST_LOOK_MS + looks, LAST_LOOK_MS));
  }

  try {
    look();
    const status = await new Promise<number | string>((resolve, reject) => {
      child.on('error', reject);
      child.on('exit', (code, signal) => resolve(signal ?? code ?? 0));
    });
    const seconds = (performance.now() - start) / 1000;
    // Windows may already have given its number to another process.
    if (process.platform !== 'win32') killTree(pid);
    limits.signal.throwIfAborted();
    if (sizeOf(stdio[1]) > limits.outputBytes) seen.exceeded ??= 'output limit';
    const end = Math.max(sizeOf(stdio[2]) - STDERR_BYTES, STDERR_BYTES);
    const stderr =
      opening +
      [0, end]
        .map((from) => read(stdio[2], from, STDERR_BYTES))
        .join(end > STDERR_BYTES ? '\n' : '');
    return { ...seen, status, seconds, stderr, output: read(stdio[1], 0, limits.outputBytes) };
  } finally {
    clearTimeout(watch);
    for (const fd of stdio) fs.closeSync(fd);
    await Promise.allSettled(paths.slice(1).map((path) => fs.promises.unlink(path)));
  }
}
