import { type DrawOptions, type Output, type Saved, type Source, saveAll } from '@carpet/render';
import { interruptible } from './interrupt.js';
import { withProgress } from './progress.js';
import { isTerminal } from './terminal.js';

/** Writes the outputs, with a progress bar, and leaves nothing behind if interrupted. */
export function deliver(source: Source, outputs: Output[], options: DrawOptions): Promise<Saved[]> {
  // A bar would land in the middle of a picture that is drawn on the terminal.
  const onScreen = outputs.some(({ path }) => path === 1) && isTerminal(1);
  return interruptible((signal) =>
    onScreen
      ? saveAll(source, outputs, { ...options, signal })
      : withProgress((onProgress) => saveAll(source, outputs, { ...options, signal, onProgress })),
  );
}
