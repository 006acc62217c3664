import type { RandomCarpet, Solid, Words } from '@carpet/core';
import {
  type DrawOptions,
  type Output,
  type RunOptions,
  type Saved,
  type Source,
  saveAll,
} from '@carpet/render';
import { sizeInWords } from '@carpet/render/internal';
import { withFlags } from '../failure.js';
import { checkNoInput } from './inputs.js';
import { interruptible } from './interrupt.js';
import { warn } from './print.js';
import { canShowBar, clearBar, withProgress } from './progress.js';
import { isTerminal } from './terminal.js';

/** Writes the outputs, with a progress bar, and leaves nothing behind if interrupted. */
export async function deliver(
  source: Source | RandomCarpet | Solid,
  outputs: Output[],
  options: DrawOptions,
): Promise<void> {
  for (const { path } of outputs) checkNoInput(path);
  const toStdout = outputs.filter(({ path }) => path === 1).length;
  // A bar would land in the middle of a picture that is drawn on the terminal.
  const showsBar = canShowBar() && !(toStdout && isTerminal(1));
  const said = new Set<string>();
  const advise = (message: string, advice: Words): void => {
    // Two outputs of one part have the same faults.
    if (said.has(message)) return;
    said.add(message);
    if (showsBar) clearBar();
    warn(withFlags(advice));
  };
  const save = (run?: RunOptions): Promise<Saved[]> =>
    saveAll(source, outputs, { ...options, ...run, onAdvice: advise });
  const saved = await (showsBar
    ? interruptible((signal) => withProgress((onProgress) => save({ signal, onProgress })))
    : toStdout === outputs.length
      ? save()
      : interruptible((signal) => save({ signal })));
  const sizes = saved.flatMap(({ millimetres }) => sizeInWords(millimetres) ?? []);
  for (const size of new Set(sizes)) warn(size);
}
