import type { Solid } from '@carpet/core';
import { checkFormat, type FormatName } from '../formats/table.js';
import { type RunOptions, run, takeRunOptions } from '../job/run.js';
import { checkObject } from '../options/read.js';
import { badOption } from '../options/refuse.js';
import type { Drawable, DrawOptions, ImageOptions, ViewOptions } from '../options/types.js';
import { plan } from './plan.js';

export interface EncodeOptions extends DrawOptions, RunOptions {
  format: FormatName;
}

/**
 * Any format as chunks of bytes, made as they are asked for. Memory is bounded, except for WebP.
 * Bad options throw here, before the first chunk.
 */
export function encode(
  source: Drawable | Solid,
  options: EncodeOptions,
): AsyncIterable<Uint8Array> {
  const [running, { format: name, ...drawing }] = takeRunOptions({ ...options });
  const [job] = plan(source, [checkFormat(name)], drawing);
  return (async function* () {
    // Copied, because a job shares its chunks between batches and the caller may change them.
    for await (const chunks of run(job, running)) yield await joined(chunks);
  })();
}

/** In Node a chunk is a Buffer, and programs rely on that. */
async function joined(chunks: Uint8Array[]): Promise<Uint8Array> {
  return (
    globalThis.Buffer?.concat(chunks) ??
    new Uint8Array(await new Blob(chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer())
  );
}

/** A PNG file: one pixel a cell, black on white, unless the options say otherwise. */
export function toPng(
  source: Drawable | Solid,
  options?: ImageOptions & ViewOptions & RunOptions,
): Promise<Uint8Array>;
export async function toPng(
  source: Drawable | Solid,
  given?: object,
  list?: unknown,
): Promise<Uint8Array> {
  // `carpets.map(toPng)` passes an index and the list, which are harmless.
  const options: { format?: unknown } = Array.isArray(list) ? {} : checkObject(given ?? {});
  if ((options.format ?? 'png') !== 'png')
    badOption('format', options.format, 'png. For another, use encode');
  const chunks: Uint8Array[] = [];
  for await (const chunk of encode(source, { ...options, format: 'png' })) chunks.push(chunk);
  return Buffer.concat(chunks);
}
