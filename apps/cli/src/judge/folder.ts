// The temporary folder in which programs are compiled and run.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CarpetError } from '@carpet/core';
import type { Messages } from '@carpet/exercise';
import { temporaryFolder } from '@carpet/render/internal';

/** More than a compiler leaves free when it gives up, and removes its own files. */
const SPARE_BYTES = 2 ** 20;

export async function inFolder<T>(say: Messages, work: (folder: string) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  try {
    // A signal is caught only from the first `await` on.
    await undefined;
    folder = temporaryFolder('carpet-judge-');
    return await work(folder);
  } catch (cause) {
    if (!['ENOSPC', 'EDQUOT'].includes((cause as NodeJS.ErrnoException)?.code ?? '')) throw cause;
    throw new CarpetError('WRITE_FAILED', say.diskFull(JSON.stringify(tmpdir())), { cause });
  } finally {
    // Windows holds the folder of a process that is still ending, and that must not cost the result.
    if (folder)
      await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  }
}

export const subfolder = (folder: string): string => fs.mkdtempSync(join(folder, 'run-'));

/** Throws if the disk is full. A program that failed may only have had nowhere to write. */
export function checkRoom(folder: string): void {
  fs.writeFileSync(join(folder, 'room'), Buffer.alloc(SPARE_BYTES));
  fs.rmSync(join(folder, 'room'));
}
