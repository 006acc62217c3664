// The parts of the expressions on one line, as ranges of its tokens.
import { closes, opens, partnerOf, type Token } from './tokens.js';
import { isKeyword } from './variables.js';

/** The first and the last token. */
export type Stretch = [first: number, last: number];

const BINDING = ['|| or', '&& and', '== != === !== < <= > >=', '<< >>', '+ -', '* / // %', '**'];

const isValue = (token?: Token): boolean =>
  !!token &&
  token.kind !== 'mark' &&
  (!isKeyword(token) || /^(true|false|int|string)$/i.test(token.text));

/** How tightly the token binds, from 1, if it stands between two operands; otherwise 0. */
export function bindingOf(tokens: Token[], index: number): number {
  const before = tokens[index - 1];
  if (!tokens[index + 1] || !(isValue(before) || closes(before))) return 0;
  return 1 + BINDING.findIndex((level) => level.split(' ').includes(tokens[index]?.text));
}

/** The last token of the operand that starts here, with its calls, indexes and members. */
export function operandEnd(tokens: Token[], first: number): number {
  let last = first;
  while (/^(!|-|not|new)$/.test(tokens[last]?.text ?? '')) last++;
  if (opens(tokens[last])) last = partnerOf(tokens, last);
  else if (!isValue(tokens[last])) return -1;
  while (last >= 0 && /^[.([]$/.test(tokens[last + 1]?.text ?? ''))
    last = opens(tokens[last + 1]) ? partnerOf(tokens, last + 1) : last + 2;
  return tokens[last] ? last : -1;
}

/** The first token of the operand that ends here. */
export function operandStart(tokens: Token[], last: number): number {
  for (let first = last; first >= 0; first--) {
    if (closes(tokens[first])) first = partnerOf(tokens, first);
    if (first < 0) break;
    const before = tokens[first - 1];
    const goesOn = opens(tokens[first])
      ? isValue(before) || closes(before)
      : before?.text === '.' || tokens[first].text === '.';
    if (!goesOn) return first;
  }
  return -1;
}

/** All that the operator at `index` joins, if that lies on this line. */
export function expressionAt(tokens: Token[], index: number): Stretch | undefined {
  const binding = bindingOf(tokens, index);
  if (!binding) return undefined;
  let [first, last] = [operandStart(tokens, index - 1), operandEnd(tokens, index + 1)];
  while (first > 0 && bindingOf(tokens, first - 1) >= binding)
    first = operandStart(tokens, first - 2);
  while (last >= 0 && bindingOf(tokens, last + 1) > binding) last = operandEnd(tokens, last + 2);
  return first >= 0 && last >= 0 ? [first, last] : undefined;
}

/** The items between a pair of brackets. */
export function itemsIn(tokens: Token[], open: number): Stretch[] {
  const items: Stretch[] = [];
  const close = partnerOf(tokens, open);
  for (let i = open + 1, first = i; i <= close; i++) {
    if (opens(tokens[i])) i = partnerOf(tokens, i);
    else if (i === close || tokens[i].text === ',') {
      if (i > first) items.push([first, i - 1]);
      first = i + 1;
    }
  }
  return items;
}
