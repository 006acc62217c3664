// The examples are written for stars and a size. They are respelled for the carpet's other tasks.
import { isCarpet } from '../cases.js';
import type { TaskSpec } from '../link.js';

export const METHODS = ['fill', 'topDown', 'bottomUp', 'ranges', 'tripling'] as const;

const SOURCES = import.meta.glob<string>('./*/*', { query: '?raw', import: 'default' });

/** How each language reads N, and reads it as a depth instead. `BASE` is the pattern's width. */
const IN_C: [RegExp, string] = [
  /^( *)(scanf\("%d", &n\)|cin >> n);$/m,
  '$&\n$1int depth = n;\n$1for (n = 1; depth > 0; depth--) n *= BASE;',
];
const READINGS: Record<string, [RegExp, string]> = {
  python: [/int\(input\(\)\)/, 'BASE ** $&'],
  javascript: [/Number\(require/, 'BASE ** $&'],
  c: IN_C,
  cpp: IN_C,
};

/** Whether the examples are right for this task. A `char` holds only ASCII. */
export const hasExamples = (language: string, spec: TaskSpec): boolean =>
  spec.hasExamples &&
  isCarpet(spec) &&
  (READINGS[language] !== IN_C || /^[ -~]+$/.test(spec.filled + spec.empty));

/** `draft` is what an empty draft starts as, and suits any task. */
export async function exampleOf(language: string, name: string, spec: TaskSpec): Promise<string> {
  const [, load] =
    Object.entries(SOURCES).find(([path]) => path.startsWith(`./${language}/${name}.`)) ?? [];
  const [reading, asDepth] = READINGS[language];
  const text = ((await load?.()) ?? '').replace(
    /(['"])([* ])\1/g,
    (_, quote: string, cell: string) => {
      const own = cell === '*' ? spec.filled : spec.empty;
      return quote + (own === quote || own === '\\' ? `\\${own}` : own) + quote;
    },
  );
  return spec.input === 'size'
    ? text
    : text.replace(reading, asDepth.replace('BASE', `${spec.pattern.length}`));
}
