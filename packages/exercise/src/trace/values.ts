// A value as a learner would write it, folded if it is large.
import type { Told } from '../probe/events.js';
import type { Dialect } from '../source/languages.js';
import { visible } from '../words/passage.js';
import { isSet, listIn, type Memory } from './memory.js';

const [MOST_CHARACTERS, MOST_ITEMS] = [30, 4];
const ESCAPES: Record<string, string> = { '\n': '\\n', '\0': '\\0', '\t': '\\t', '\r': '\\r' };

function quoted(text: string): string {
  const start = text.slice(0, MOST_CHARACTERS).replace(/[\s\S]/g, (each) => ESCAPES[each] ?? each);
  return `'${visible(start)}${text.length > MOST_CHARACTERS ? '…' : ''}'`;
}

export function shownOf(told: Told, memory: Memory, dialect: Dialect, isInner = false): string {
  if (typeof told === 'string') return quoted(told);
  if (typeof told === 'boolean' && dialect === 'Python') return told ? 'True' : 'False';
  if (told === null) return '…';
  if (typeof told !== 'object') return `${told}`;
  if ('is' in told) return visible(told.is);
  if (isSet(listIn({ told }))) return '{…}';
  const items = memory.itemsOf({ told }) ?? [];
  if (isInner) return '[…]';
  if (memory.texts.has(listIn({ told }) ?? ''))
    return quoted(
      items
        .map((item) => item.told)
        .join('')
        .replace(/\0+$/, ''),
    );
  const first = items.slice(0, MOST_ITEMS).map((item) => shownOf(item.told, memory, dialect, true));
  const count = first.join('').length > MOST_CHARACTERS ? 1 : first.length;
  return `[${[...first.slice(0, count), ...(items.length > count ? ['…'] : [])].join(', ')}]`;
}
