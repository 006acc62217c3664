import { CarpetError } from '@carpet/core';
import type sharp from 'sharp';
import { fs } from './node.js';

/** In a constant, so that file tracers follow it, and bundlers leave the native module alone. */
const SHARP = 'sharp';

/** Loads sharp when an image is asked for. */
export async function loadSharp(): Promise<typeof sharp> {
  // Node stops following links if the last thing stat'ed was a pipe or a socket, and sharp,
  // installed by pnpm, then cannot find its own dependencies.
  fs().statSync(process.execPath, { throwIfNoEntry: false });
  try {
    // This takes half the time of `import`, but a bundle may not know its own address.
    return process.getBuiltinModule('node:module').createRequire(import.meta.url)(SHARP);
  } catch {
    try {
      return (await import(/* webpackIgnore: true */ /* @vite-ignore */ SHARP)).default;
    } catch (cause) {
      const reason = String(cause instanceof Error ? cause.message : cause).split('\n')[0];
      throw new CarpetError(
        'SHARP_MISSING',
        `this format needs sharp, which did not load: ${reason}\nMend the install with "npm install --include=optional sharp", or in a clone by deleting node_modules. PNG works without it.`,
        { cause },
      );
    }
  }
}
