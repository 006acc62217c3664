import type { Format, Step } from '../format.js';
import { rasterOf } from '../frame.js';
import type { AsciiOptions, Source } from '../options.js';
import { badOption } from '../refuse.js';
import { linesJob } from '../text/lines.js';
import { drawString } from '../text/string.js';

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
