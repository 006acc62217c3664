import fs from 'node:fs';
import { CarpetError } from '@carpet/core';
import { textOf } from '@carpet/exercise';
import { noteInput } from './inputs.js';
import { whenReady } from './print.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path',
  ENOTDIR: 'there is no such file. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission denied. Change the permissions',
};

const nameOf = (path: string): string => (path === '-' ? 'stdin' : JSON.stringify(path));

/** The bytes of a file, or of stdin for `-`, read only as far as they are asked for. */
export function* readBytes(path: string): Generator<Uint8Array> {
  let fd = 0;
  noteInput(path);
  try {
    if (path !== '-') fd = fs.openSync(path, 'r');
    for (;;) {
      const buffer = Buffer.allocUnsafe(2 ** 16);
      const length = whenReady(() => fs.readSync(fd, buffer));
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    // This is how Windows ends a pipe.
    if (code === 'EOF') return;
    const reason = REASONS[code] ?? message;
    throw new CarpetError('BAD_INPUT', `cannot read ${nameOf(path)}: ${reason}.`, { cause });
  } finally {
    if (fd !== 0) fs.closeSync(fd);
  }
}

/** A short file, whole. */
export function readAll(path: string, mostBytes: number, expected: string): Buffer {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (const chunk of readBytes(path)) {
    bytes += chunk.length;
    if (bytes > mostBytes) {
      throw new CarpetError('TOO_LARGE', `${nameOf(path)} is too long. Expected ${expected}.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A short text, in whichever encoding it was saved. */
export function readText(path: string, mostBytes: number, expected: string): string {
  return textOf(readAll(path, mostBytes, expected));
}
