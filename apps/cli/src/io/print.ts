import fs from 'node:fs';
import { CarpetError } from '@carpet/core';
import { isTerminal } from './terminal.js';

// Descriptors are used bare: process.stdout is slow to load, and hides a full disk.

/** Repeats a call on a descriptor that someone has made non-blocking, until it is ready. */
export function whenReady(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function write(fd: number, text: string): void {
  // A Windows console reads bare bytes in its own code page. Node's stream gives it Unicode.
  if (process.platform === 'win32' && isTerminal(fd)) {
    (fd === 1 ? process.stdout : process.stderr).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; ) at += whenReady(() => fs.writeSync(fd, bytes, at));
}

/** Writes to stdout. A reader that has gone is no error, and gives false. */
export function print(text: string): boolean {
  try {
    write(1, text);
    return true;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'ECONNRESET') return false;
    const reason = code === 'ENOSPC' ? 'the disk is full. Free some space' : message;
    throw new CarpetError('WRITE_FAILED', `cannot write the standard output: ${reason}.`, {
      cause,
    });
  }
}

export function printLines(lines: string[]): boolean {
  return print(`${lines.join('\n')}\n`);
}

/** Writes to stderr. */
export function aside(text: string): void {
  try {
    write(2, text);
  } catch {
    // There is nowhere left to report it.
  }
}

export function warn(message: string): void {
  aside(`carpet: ${message}\n`);
}
