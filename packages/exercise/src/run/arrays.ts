import { simple } from 'acorn-walk';
import { inserted, type Splice, spliced } from '../source/splice.js';
import { parseScript } from './module.js';

/**
 * JavaScript in which each array literal that starts empty, or holds a spread, goes through the
 * function of this name, which must return it. Lines keep their numbers.
 */
export function withArraysThrough(text: string, name: string): string {
  const splices: Splice[] = [];
  simple(parseScript(text), {
    ArrayExpression({ elements, start, end }) {
      if (elements.length === 0 || elements.some((each) => each?.type === 'SpreadElement'))
        splices.push(inserted(start, `(${name}(`), inserted(end, '))'));
    },
  });
  return spliced(text, splices);
}
