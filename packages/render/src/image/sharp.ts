import fs from 'node:fs';
import { CarpetError } from '@carpet/core';
import type sharp from 'sharp';

/** Loads sharp when an image is asked for. `require` does so in half the time of `import`. */
export function loadSharp(): typeof sharp {
  try {
    // Node's `require` stops following links if the last thing stat'ed was a pipe or a socket,
    // and sharp, installed by pnpm, then cannot find its own dependencies.
    fs.statSync(process.execPath, { throwIfNoEntry: false });
    return process.getBuiltinModule('node:module').createRequire(import.meta.url)('sharp');
  } catch (cause) {
    const reason = String(cause instanceof Error ? cause.message : cause).split('\n')[0];
    throw new CarpetError(
      'SHARP_MISSING',
      `images need sharp, which did not load: ${reason}\nMend the install with "npm install --include=optional sharp", or in a clone by deleting node_modules. Text, PBM and SVG work without it.`,
      { cause },
    );
  }
}
