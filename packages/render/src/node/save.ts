import { CarpetError, type Solid } from '@carpet/core';
import { checkSpelling, quote } from '@carpet/core/internal';
import { plan } from '../api/plan.js';
import { checkFormat, FORMATS, type FormatName, formatOfPath } from '../formats/table.js';
import type { Job } from '../job/job.js';
import { tty } from '../job/node.js';
import { type RunOptions, run, takeRunOptions, unlessAborted } from '../job/run.js';
import { checkObject } from '../options/read.js';
import { badOption } from '../options/refuse.js';
import type { Drawable, DrawOptions } from '../options/types.js';
import { locate, type Place } from './place.js';
import { Sink } from './sink.js';

export interface SaveOptions extends DrawOptions, RunOptions {
  /** Overrides the extension. */
  format?: FormatName;
}

export interface Output {
  /** A path, or an open file descriptor such as 1, which is left open. */
  path: string | number;
  /** By default, from the extension; ASCII for a descriptor. */
  format?: FormatName;
}

/** What was written. `width` and `height` are pixels for an image, and otherwise cells. */
export interface Saved {
  format: FormatName;
  width: number;
  height: number;
  bytes: number;
  /** Of a part: the box round it, along x, y and, unless it is cut from a sheet, z. */
  millimetres?: number[];
}

/** Writes a file, in the format of its extension. The file appears whole or not at all. */
export async function save(
  source: Drawable | Solid,
  path: string | number,
  options: SaveOptions = {},
): Promise<void> {
  const { format, ...rest } = checkObject(options);
  await saveAll(source, [{ path, format }], rest);
}

/**
 * Writes several outputs of one picture. All are checked before any is written, and no file is
 * replaced until all are complete. An option must suit at least one of the formats.
 */
export async function saveAll(
  source: Drawable | Solid,
  outputs: readonly Output[],
  options: DrawOptions & RunOptions = {},
): Promise<Saved[]> {
  const [{ signal, onProgress, onAdvice }, drawing] = takeRunOptions(checkObject(options));
  if (!Array.isArray(outputs)) notOutputs(outputs);
  const formats = Array.from(outputs, formatOf);
  const jobs = plan(source, formats, drawing);
  const places = outputs.map(({ path }) => locate(path));
  checkPlaces(places, formats);

  // The checks can be long and cannot pause. A caller may wait until now to catch signals, since
  // there is nothing yet to clean up.
  await undefined;
  const sinks: Sink[] = [];
  try {
    for (const place of places) sinks.push(new Sink(place));
    const saved: Saved[] = [];
    for (const [index, job] of jobs.entries()) {
      const report = (done: number): void => onProgress?.((index + done) / jobs.length);
      const bytes = await pour(job, sinks[index], { signal, onProgress: report, onAdvice });
      const { width, height, millimetres } = job;
      saved.push({
        format: formats[index],
        width,
        height,
        bytes,
        ...(millimetres && { millimetres: millimetres() }),
      });
    }
    signal?.throwIfAborted();
    for (const sink of sinks) sink.commit();
    return saved;
  } finally {
    for (const sink of sinks) sink.discard();
  }
}

/** Each batch is made while the last is written, and no further ahead. */
async function pour(job: Job, sink: Sink, options: RunOptions): Promise<number> {
  let bytes = 0;
  let writing = Promise.resolve(true);
  for await (const chunks of run(job, options)) {
    if (!(await unlessAborted(writing, options.signal))) break;
    writing = sink.write(chunks);
    for (const chunk of chunks) bytes += chunk.length;
  }
  await unlessAborted(writing, options.signal);
  sink.close();
  return bytes;
}

function formatOf(output: Output): FormatName {
  if (typeof output !== 'object' || output === null) notOutputs(output);
  for (const name of ['path', 'format']) checkSpelling(output, name);
  const { path, format } = output;
  if (typeof path === 'number') return checkFormat(format ?? 'ascii');
  if (typeof path !== 'string') badOption('path', path, 'a file name or a file descriptor');
  return format === undefined ? formatOfPath(path) : checkFormat(format);
}

function notOutputs(given: unknown): never {
  throw new CarpetError(
    'BAD_OPTION',
    `saveAll takes a list of outputs, and was given ${quote(given)}. Write [{ path: 'out.png' }], or use save.`,
  );
}

function checkPlaces(places: Place[], formats: FormatName[]): void {
  for (const [index, { name, identity, target, stats }] of places.entries()) {
    if (places.findIndex((other) => other.identity === identity) < index) {
      throw new CarpetError('BAD_OPTION', `two outputs go to ${name}. Give each its own file.`);
    }
    if (FORMATS[formats[index]].binary && stats?.isCharacterDevice() && isTerminal(target)) {
      throw new CarpetError(
        'BAD_OPTION',
        `${formats[index]} is binary, and ${name} is a terminal. Name a file, or redirect it.`,
      );
    }
  }
}

function isTerminal(target: string | number): boolean {
  if (typeof target === 'string') return /^\/dev\/(tty|pts\/|console)/.test(target);
  return tty().isatty(target);
}
