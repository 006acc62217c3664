import type { Call } from '@carpet/exercise';
import { page } from '../words.js';
import { make } from './dom.js';

/** Of the calls that one call makes, so many are listed around the present one. */
const MOST_LISTED = 11;

export const nameOf = ({ name, args, parent }: Call): string =>
  parent ? `${name}(${args})` : page.main;

/** The tree, unfolded along the open calls. A button's value is the step at which its call starts. */
export function treeOf([call, ...inner]: Call[], step: number): HTMLElement {
  const { children } = call;
  const begun = children.findLastIndex(({ start }) => start <= step);
  const from = Math.max(0, Math.min(begun - (MOST_LISTED >> 1), children.length - MOST_LISTED));
  const rest = (count: number): HTMLElement[] =>
    count > 0 ? [make('li', { className: 'quiet' }, page.more(count))] : [];
  const items = children
    .slice(from, from + MOST_LISTED)
    .map((child) => (child === inner[0] ? treeOf(inner, step) : itemOf(child, step, false)));
  const item = itemOf(call, step, inner.length === 0);
  if (children.length > 0)
    item.append(
      make('ul', {}, ...rest(from), ...items, ...rest(children.length - from - MOST_LISTED)),
    );
  return item;
}

function itemOf(call: Call, step: number, isCurrent: boolean): HTMLElement {
  const result = call.result && call.end <= step ? ` → ${call.result}` : '';
  const className = step < call.start ? 'ahead' : step > call.end ? 'done' : 'open';
  return make(
    'li',
    {},
    make(
      'button',
      { className, value: `${call.start}`, ariaCurrent: `${isCurrent}` },
      nameOf(call) + result,
    ),
  );
}
