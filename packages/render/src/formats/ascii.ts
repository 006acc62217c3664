import { rasterOf } from '../frame/frame.js';
import { badOption } from '../options/refuse.js';
import type { AsciiOptions, Source } from '../options/types.js';
import type { Format, Step } from '../output/job.js';
import { drawString } from '../output/string.js';
import { linesJob } from '../rows/text.js';

export const ascii: Format<Iterable<Step>> = {
  honours: () => ['filled', 'empty'],
  prepare(scene, { filled = '*', empty = ' ' }) {
    for (const [name, text] of Object.entries({ filled, empty })) {
      if (typeof text !== 'string' || /[\r\n]/.test(text)) {
        badOption(name, text, 'text without a line end');
      }
    }
    return linesJob(rasterOf(scene), [empty, filled]);
  },
};

/** Stars and spaces, with a `\n` after every row and nothing trimmed. */
export function toAscii(source: Source, options: AsciiOptions = {}): string {
  return drawString(ascii, source, options);
}
