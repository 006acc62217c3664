import type { Stretch } from './tree.js';

/** New text for a stretch of the source. */
export interface Splice extends Stretch {
  text: string;
}

export const inserted = (at: number, text: string): Splice => ({ from: at, to: at, text });

/** The splices must not overlap. Those that are inserted at one place keep their order. */
export function spliced(text: string, splices: Splice[], origin = 0): string {
  let [result, at] = ['', 0];
  for (const each of splices.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(at, each.from - origin) + each.text;
    at = each.to - origin;
  }
  return result + text.slice(at);
}
