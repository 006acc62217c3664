// What the pages and the command share of links and command lines.
import { quote } from './error.js';
import { type Pattern, patterns } from './pattern.js';

declare const URLSearchParams: new (query: string) => Iterable<[string, string]>;

/** A space means something in these. */
const UNTRIMMED = ['pattern', 'filled', 'empty'];

export interface Fields {
  given: Record<string, string | undefined>;
  /** A part that is broken gives nothing, and gets a line in `problems`. */
  read<T>(key: string, parse: (text: string) => T): T | undefined;
  problems: string[];
}

export function fieldsOf(fragment: string, keys: string[], most: number): Fields {
  const given: Fields['given'] = {};
  const problems: string[] = [];
  const isLong = fragment.length > most;
  if (isLong) problems.push(`it has ${fragment.length} characters, and the limit is ${most}.`);
  // In `3^9+1`, a plus is a plus and not a space.
  for (const [name, value] of new URLSearchParams(
    isLong ? '' : fragment.slice(1).replaceAll('+', '%2B'),
  )) {
    const key = name.trim().toLowerCase();
    if (!keys.includes(key))
      problems.push(`a key is ${quote(name)}. Expected one of ${keys.join(', ')}.`);
    else if (key in given) problems.push(`${key} is given twice, and the first is used.`);
    else given[key] = UNTRIMMED.includes(key) ? value : value.trim();
  }

  function read<T>(key: string, parse: (text: string) => T): T | undefined {
    try {
      const text = given[key];
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      const message = (error as Error).message.replaceAll('`', '');
      problems.push(message.startsWith(key) ? message : `${key}: ${message}`);
      return undefined;
    }
  }
  return { given, read, problems };
}

export function refuse(name: string, text: string, expected: string): never {
  throw new Error(`${name} is ${quote(text)}. Expected ${expected}.`);
}

export const switchOf = (key: string, text: string): boolean =>
  /^(|1|true)$/i.test(text) || (/^(0|false)$/i.test(text) ? false : refuse(key, text, '1 or 0'));

export function presetOf(pattern: Pattern): string | undefined {
  return Object.entries(patterns).find(([, rows]) => `${rows}` === `${pattern}`)?.[0];
}

/** Pattern text in which no character means anything to a URL or a shell. */
export function patternText(pattern: Pattern): string {
  return presetOf(pattern) ?? pattern.join('/').replaceAll('#', '1').replaceAll('.', '0');
}

/** Words for a shell, in quotes where they need them. */
export const commandLine = (words: string[]): string =>
  words
    .map((word) => (/^[\p{L}\w./,:=-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
