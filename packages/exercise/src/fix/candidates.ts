import type { Cause, CauseKind } from '../causes/cause.js';
import { type Dialect, endOf, spliced, tokenize } from '../source/tokens.js';
import { distanceOf, functionsOf, variablesOf } from '../source/variables.js';
import { changesOf, type Site, twinsOf } from './edits.js';
import { IDIOMS, ROLES } from './idioms.js';

/** One whole line, and what takes its place: nothing, a line, or several. */
export interface Fix {
  line: number;
  before: string;
  after: string;
}

/** A longer program is not this exercise, and a longer line is not written by hand. */
const [MOST_LINES, MOST_TOKENS] = [400, 150];
const PREAMBLE =
  /^\s*(#\s*include|#\s*pragma|import\b|from\b|using\b|package\b|(public\s+)?class\b|@)|sync_with_stdio|\.tie\(|setrecursionlimit|createInterface|void main\(String|^\s*(const|var|let) \w+ = require\([^()]*\);?\s*$/;
const STREAMS = /print|put[cs]|cout|write|console|join|scanf|cin\b|input\(|read|Scanner/i;
/** Causes that lie in how the cells are printed, and not in which cells they are. */
const OF_PRINTING: CauseKind[] = [
  'prompt',
  'above',
  'extra',
  'trailing',
  'trimmed',
  'short',
  'double',
  'unbroken',
  'column',
  'list',
  'separators',
  'wrapped',
  'blank',
  'flush',
  'empty',
];

/** Every small change to a source, the likeliest first, led by what is known of the cause. */
export function candidatesOf(source: string, dialect: Dialect, causes: Cause[]): Fix[] {
  const lines = source.split('\n');
  const tokens = tokenize(source, dialect);
  const [variables, functions] = [variablesOf(tokens), functionsOf(tokens, lines, dialect)];
  const named = causes.find(({ line }) => line)?.line ?? 0;
  const isUncompiled = causes.some(({ kind }) => kind === 'compile');
  const lacksOffset = causes.some(({ kind }) => kind === 'corner');
  const isOfPrinting = causes.some(({ kind }) => OF_PRINTING.includes(kind));
  const found: (Fix & { cost: number })[] = [];

  for (
    let line = 1, start = 0;
    line <= Math.min(lines.length, MOST_LINES);
    start += lines[line++ - 1].length + 1
  ) {
    const before = lines[line - 1];
    const own = tokens.filter(
      (token) => token.line === line && endOf(token) <= start + before.length,
    );
    if (own.length === 0 || own.length > MOST_TOKENS || (PREAMBLE.test(before) && own.length < 25))
      continue;
    const inScope = variables
      .map((variable) => ({ ...variable, distance: distanceOf(variable, line, functions) }))
      .filter(({ distance }) => distance < Infinity);
    const site = { dialect, source, tokens: own, variables: inScope, lacksOffset };
    const lead =
      line === named
        ? -2
        : isUncompiled
          ? Math.abs(line - named) - 1.5
          : STREAMS.test(before) === isOfPrinting
            ? 0
            : 0.8;

    const costs = new Map<string, number>();
    for (const [after, cost] of linesFor(site, before, start, isUncompiled))
      costs.set(after, Math.min(cost, costs.get(after) ?? cost));
    costs.delete(before);
    for (const [after, cost] of costs) found.push({ line, before, after, cost: cost + lead });
  }
  return found.sort((a, b) => a.cost - b.cost).map(({ cost: _, ...fix }) => fix);
}

function* linesFor(
  site: Site,
  before: string,
  start: number,
  isUncompiled: boolean,
): Generator<[after: string, cost: number]> {
  const { dialect, source, tokens } = site;
  const [from, to] = [tokens[0].at - start, endOf(tokens[tokens.length - 1]) - start];
  const [indent, code, comment] = [before.slice(0, from), before.slice(from, to), before.slice(to)];
  const isHeader = /^(def |function |(static|void|private|public|int|bool|char)\b.*\)\s*\{?$)/.test(
    code,
  );
  const changes = [...changesOf(site)].filter(({ cost }) => !isHeader || cost <= 1);
  for (const change of changes) yield [spliced(before, [change], start), change.cost];
  for (const [pair, cost] of twinsOf(changes)) yield [spliced(before, pair, start), cost];

  // A statement dropped, or repeated with a change.
  const isSimple =
    dialect === 'Python' ? !code.endsWith(':') : !/[{}]$|^[{}]|^(for|while|else)\b/.test(code);
  if (isSimple && !isHeader) yield ['', 1.5];
  if (/^[\w.]+(\(|\[.*\]\s*=[^=])/.test(code) && isSimple && !/^(if|for|while)\b/.test(code)) {
    yield [`${before}\n${before}`, 2.5];
    for (const change of changes)
      yield [`${before}\n${spliced(before, [change], start)}`, change.cost + 1.5];
  }
  if (isUncompiled)
    for (const end of [';', ')', ');', '}']) yield [indent + code + end + comment, 0.5];

  const unit = /^[ \t]+(?=\S)/m.exec(source)?.[0] ?? '    ';
  const indented = (text: string): string =>
    text[0] === '<'
      ? indent.slice(unit.length) + text.slice(1)
      : text[0] === '>'
        ? indent + unit + text.slice(1)
        : indent + text;
  for (const [slip, ...mended] of IDIOMS[dialect]) {
    for (const form of code.search(slip) < 0 ? [] : mended) {
      const whole = form.replace(/@(\w+)/g, (mark, role) => ROLES[role].exec(source)?.[1] ?? mark);
      if (!whole.includes('@'))
        yield [code.replace(slip, whole).split('\n').map(indented).join('\n') + comment, 1.6];
    }
  }
}

export function withFix(source: string, { line, after }: Fix): string {
  return source
    .split('\n')
    .with(line - 1, after)
    .join('\n');
}
