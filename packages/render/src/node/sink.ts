import { fs, paths, tty } from '../job/node.js';
import { writeFailure } from './failure.js';
import type { Place } from './place.js';

/**
 * Takes an output's bytes. A regular file is written beside its place and renamed over it at the
 * end; a pipe, device or descriptor is written as it is.
 */
export class Sink {
  readonly #place: Place;
  #temporary?: string;
  #fd?: number;
  #busy: Promise<unknown> = Promise.resolve();
  #discarded = false;

  constructor(place: Place) {
    this.#place = place;
    const { target, stats } = place;
    if (typeof target === 'number' || (stats && !stats.isFile())) return;
    const unique = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    const temporary = paths().join(paths().dirname(target), `.carpet-${unique}.tmp`);
    this.#attempt(() => {
      this.#fd = fs().openSync(temporary, 'wx', stats ? 0o600 : 0o666);
    });
    this.#temporary = temporary;
  }

  /** Resolves when every byte is written: to false if the reader of a pipe has gone. */
  write(chunks: Uint8Array[]): Promise<boolean> {
    const writing = this.#writeAll(chunks).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE' || error.code === 'ECONNRESET') return false;
      throw writeFailure(this.#place.name, error);
    });
    this.#busy = writing.catch(() => {});
    return writing;
  }

  /** Some file systems report a full disk only now. */
  close(): void {
    const fd = this.#fd;
    if (fd === undefined) return;
    const { stats } = this.#place;
    if (this.#temporary && stats) {
      // Only root may give a file away, and some file systems have no modes.
      ignoringErrors(() => fs().fchownSync(fd, stats.uid, stats.gid));
      ignoringErrors(() => fs().fchmodSync(fd, stats.mode));
    }
    this.#fd = undefined;
    this.#attempt(() => fs().closeSync(fd));
  }

  commit(): void {
    const temporary = this.#temporary;
    if (temporary) this.#attempt(() => fs().renameSync(temporary, String(this.#place.target)));
    this.#temporary = undefined;
  }

  /** Removes whatever was not committed. */
  discard(): void {
    this.#discarded = true;
    const temporary = this.#temporary;
    if (temporary) ignoringErrors(() => fs().unlinkSync(temporary));
    // Closing under a write in flight could send its bytes to whatever is opened next.
    this.#busy.then(() => ignoringErrors(() => this.close()));
  }

  async #writeAll(chunks: Uint8Array[]): Promise<boolean> {
    // `node:fs/promises` takes no bare descriptors.
    const { promisify } = process.getBuiltinModule('node:util');
    const { target } = this.#place;
    if (process.platform === 'win32' && (target === 1 || target === 2) && tty().isatty(target)) {
      // A Windows console reads bare bytes in its own code page. Node's stream gives it Unicode.
      const stream = target === 1 ? process.stdout : process.stderr;
      await new Promise((written) => stream.write(Buffer.concat(chunks), written));
      return true;
    }
    // Opening a FIFO waits for its reader, so it happens here, off the main thread.
    if (typeof target === 'string') this.#fd ??= await promisify(fs().open)(target, 'w');
    const fd = this.#fd ?? Number(target);
    for (let rest = chunks; rest.length > 0 && !this.#discarded; ) {
      try {
        rest = after(rest, await promisify<number>((done) => fs().writev(fd, rest, done))());
      } catch (error) {
        // A pipe that someone has made non-blocking is full.
        if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
        await new Promise((resume) => setTimeout(resume, 1));
      }
    }
    return true;
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw writeFailure(this.#place.name, error);
    }
  }
}

/** What is left of the chunks after a write, which may have been short. */
function after(chunks: Uint8Array[], written: number): Uint8Array[] {
  for (let index = 0, left = written; index < chunks.length; left -= chunks[index++].length) {
    if (left < chunks[index].length)
      return [chunks[index].subarray(left), ...chunks.slice(index + 1)];
  }
  return [];
}

function ignoringErrors(action: () => void): void {
  try {
    action();
  } catch {
    // Each caller says why failure does not matter.
  }
}
