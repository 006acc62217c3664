import type { Batch, Format } from '../job/job.js';
import type { AsciiOptions, Drawable } from '../options/types.js';
import { rasterOf } from '../scene/frame.js';
import { drawString } from './string.js';
import { linesJob } from './text.js';

export const ascii: Format<Iterable<Batch>> = {
  traits: ['symbols'],
  prepare: (scene, { filled = '*', empty = ' ' }) =>
    linesJob(scene, rasterOf(scene), [empty, filled]),
};

/** Stars and spaces, with a `\n` after every row and nothing trimmed. */
export function toAscii(source: Drawable, options: AsciiOptions = {}): string {
  return drawString(ascii, source, options);
}
