import { CarpetError } from '@carpet/core';
import { type Entry, type FormatName, formatNamed, formatOfPath, USES } from '../formats/table.js';
import { createScene } from '../frame/scene.js';
import { badOption } from '../options/refuse.js';
import type { DrawOptions, Source } from '../options/types.js';
import { checkOptions, type Job } from './job.js';
import { tty } from './node.js';
import { locate, type Place } from './place.js';
import { checkRunOptions, type RunOptions, run, unlessAborted } from './run.js';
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
}

/** Writes a file, in the format of its extension. The file appears whole or not at all. */
export async function save(
  source: Source,
  path: string | number,
  options: SaveOptions = {},
): Promise<void> {
  const { format, ...rest } = options;
  await saveAll(source, [{ path, format }], rest);
}

/**
 * Writes several outputs of one picture. All are checked before any is written, and no file is
 * replaced until all are complete. An option must suit at least one of the formats.
 */
export async function saveAll(
  source: Source,
  outputs: readonly Output[],
  options: DrawOptions & RunOptions = {},
): Promise<Saved[]> {
  const { signal, onProgress, onAdvice, ...drawing } = options;
  const formats = outputs.map(formatOf);
  checkOptions(drawing, formats, USES);
  checkRunOptions({ signal, onProgress, onAdvice });
  const scene = createScene(source, drawing);
  const jobs = formats.map((format) => format.prepare(scene, drawing));
  const places = outputs.map(({ path }) => locate(path));
  checkPlaces(places, formats);

  const sinks: Sink[] = [];
  try {
    for (const place of places) sinks.push(new Sink(place));
    const saved: Saved[] = [];
    for (const [index, job] of jobs.entries()) {
      const report = (done: number): void => onProgress?.((index + done) / jobs.length);
      const bytes = await pour(job, sinks[index], { signal, onProgress: report, onAdvice });
      const { width, height } = job;
      saved.push({ format: formats[index].name, width, height, bytes });
    }
    signal?.throwIfAborted();
    for (const sink of sinks) sink.commit();
    return saved;
  } finally {
    for (const sink of sinks) sink.discard();
  }
}

/** Each step is made while the last is written, and no further ahead. */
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

function formatOf({ path, format }: Output): Entry {
  if (typeof path === 'number') return formatNamed(format ?? 'ascii');
  if (typeof path !== 'string') badOption('path', path, 'a file name or a file descriptor');
  return format === undefined ? formatOfPath(path) : formatNamed(format);
}

function checkPlaces(places: Place[], formats: Entry[]): void {
  for (const [index, { name, identity, target, stats }] of places.entries()) {
    if (places.findIndex((other) => other.identity === identity) < index) {
      throw new CarpetError('BAD_OPTION', `two outputs go to ${name}. Give each its own file.`);
    }
    if (formats[index].binary && stats?.isCharacterDevice() && isTerminal(target)) {
      throw new CarpetError(
        'BAD_OPTION',
        `${formats[index].name} is binary, and ${name} is a terminal. Name a file, or redirect it.`,
      );
    }
  }
}

function isTerminal(target: string | number): boolean {
  if (typeof target === 'string') return /^\/dev\/(tty|pts\/|console)/.test(target);
  return tty().isatty(target);
}
