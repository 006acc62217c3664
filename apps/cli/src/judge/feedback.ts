// A file for each pupil, to hand back.
import fs from 'node:fs';
import { join } from 'node:path';
import { CarpetError } from '@carpet/core';
import { feedbackOf, type Mark } from '@carpet/exercise';
import { checkNoInput } from '../io/inputs.js';
import { writing } from '../io/write.js';

/** Called before the class is judged, so that a bad name costs nothing. */
export function prepareFeedback(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (cause) {
    const message = `cannot write feedback in ${JSON.stringify(folder)}. Expected a folder that can be written, or a new one.`;
    throw new CarpetError('WRITE_FAILED', message, { cause });
  }
}

export async function writeFeedback(folder: string, marks: Mark[]): Promise<void> {
  const files = feedbackOf(marks).map(([name, text]) => ({ path: join(folder, name), text }));
  for (const { path } of files) checkNoInput(path);
  for (const { path, text } of files) await writing(path, async () => text);
}
