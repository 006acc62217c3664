import { checkFormat, type FormatName } from '../formats/table.js';
import type { Drawable, DrawOptions, ImageOptions } from '../options/types.js';
import { plan } from './plan.js';
import { checkRunOptions, type RunOptions, run } from './run.js';

export interface EncodeOptions extends DrawOptions, RunOptions {
  format: FormatName;
}

/**
 * Any format as chunks of bytes, made as they are asked for. Memory is bounded, except for WebP.
 * Bad options throw here, before the first chunk.
 */
export function encode(source: Drawable, options: EncodeOptions): AsyncIterable<Uint8Array> {
  const { format: name, signal, onProgress, onAdvice, ...drawing } = { ...options };
  const [job] = plan(source, [checkFormat(name)], drawing);
  checkRunOptions({ signal, onProgress, onAdvice });
  return (async function* () {
    // Copied, because a job shares its chunks between batches and the caller may change them.
    for await (const chunks of run(job, { signal, onProgress, onAdvice }))
      yield Buffer.concat(chunks);
  })();
}

/** A PNG file: one pixel a cell, black on white, unless the options say otherwise. */
export async function toPng(
  source: Drawable,
  options: ImageOptions & RunOptions = {},
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of encode(source, { ...options, format: 'png' })) chunks.push(chunk);
  return Buffer.concat(chunks);
}
