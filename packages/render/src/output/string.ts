import { createScene } from '../frame/scene.js';
import { tooLarge } from '../options/refuse.js';
import type { DrawOptions, Source } from '../options/types.js';
import { checkOptions, type Format, type Step } from './job.js';

/** Runs a text format to its end, as one string. */
export function drawString(
  format: Format<Iterable<Step>>,
  source: Source,
  options: DrawOptions,
): string {
  checkOptions(options, [format]);
  const job = format.prepare(createScene(source, options), options);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  // Engines differ in their longest string. Asking for one is lazy, and finds out at once.
  withinString(() => ' '.repeat(job.length ?? 0));
  let text = '';
  for (const { chunks } of job.steps) {
    const part = chunks.map((chunk) => decoder.decode(chunk)).join('');
    text = withinString(() => text + part);
  }
  return text;
}

function withinString(build: () => string): string {
  try {
    return build();
  } catch {
    return tooLarge('this text', 'a string', 'Stream it with encode or save, or use a `window`');
  }
}
