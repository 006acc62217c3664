import { parse } from '../source/languages.js';
import { inserted, spliced } from '../source/splice.js';
import { bodyOf, nodesOf, type Syntax } from '../source/tree.js';

/**
 * JavaScript or Java in which every turn of a loop makes this call, so that an endless one can be
 * ended without ending its process. Lines keep their numbers.
 */
export function withFuel(root: Syntax, call: string): string {
  const bodies = nodesOf(root)
    .filter(({ kind }) => kind === 'loop')
    .map(bodyOf);
  return spliced(
    root.text,
    bodies.flatMap(({ from, to }) => [inserted(from, `{ ${call}; `), inserted(to, ' }')]),
  );
}

/** A candidate in JavaScript, as `attemptScript` takes it. */
export const fuelled = async (text: string): Promise<string> =>
  withFuel(await parse(text, 'JavaScript'), '$step()');
