// A program's variables, as far as its tokens show them. A wrong guess only wastes a candidate.
import { type Dialect, partnerOf, type Token } from './tokens.js';

const KEYWORDS = new Set(
  `and as auto bool boolean break case catch char class const continue def do double elif else except false
  False final finally float for from function global if import in include inline int is lambda let long new
  None nonlocal not null nullptr NULL of or pass private public return short sizeof static string String struct
  switch throws true True try typeof undefined unsigned using var void while with yield
  cin cout endl std end sep stdin stdout`.split(/\s+/),
);
const SEQUENCE_TYPE = /^(string|String|StringBuilder|>|>>|\])$/;

export interface Variable {
  name: string;
  /** Whether it is a string, a list or an object, and so not a number. */
  isThing: boolean;
  uses: Token[];
}

export const isKeyword = (token: Token): boolean => KEYWORDS.has(token.text);

/** In the order of their first use, so that a row and its column are neighbours. */
export function variablesOf(tokens: Token[]): Variable[] {
  const found = new Map<string, Variable & { isSet: boolean }>();
  for (const [i, token] of tokens.entries()) {
    const [before, after, next] = [tokens[i - 1], tokens[i + 1], tokens[i + 2]];
    const isOther = /^(\.|::|->|class|throws|new|namespace|import)$/.test(before?.text ?? '');
    if (token.kind !== 'word' || isKeyword(token) || isOther || after?.text === '(') continue;
    const variable = found.get(token.text) ?? {
      name: token.text,
      isThing: false,
      isSet: false,
      uses: [],
    };
    found.set(token.text, variable);
    variable.uses.push(token);
    // A library's name is only ever followed by a dot or by what it declares.
    variable.isSet ||=
      !after ||
      after.line > token.line ||
      after.text === 'in' ||
      after.text === 'of' ||
      (after.kind !== 'word' && !/^(\.|::|<)$/.test(after.text));
    variable.isThing ||=
      (/^[.[]$/.test(after?.text ?? '') && after.line === token.line) ||
      (variable.uses.length === 1 &&
        SEQUENCE_TYPE.test(before?.text ?? '') &&
        before.line === token.line) ||
      (after?.text === '=' && (next?.kind === 'string' || /^(\[|new)$/.test(next?.text ?? '')));
  }
  return [...found.values()].filter(({ isSet }) => isSet);
}

/** The first and the last line of each function. */
export function functionsOf(
  tokens: Token[],
  lines: string[],
  dialect: Dialect,
): [number, number][] {
  const indentOf = (line: number): number => lines[line - 1].search(/\S/);
  return tokens.flatMap((token, i): [number, number][] => {
    if (dialect === 'Python') {
      if (token.text !== 'def') return [];
      const next = tokens.find(
        ({ line }) => line > token.line && indentOf(line) <= indentOf(token.line),
      );
      return [[token.line, next ? next.line - 1 : lines.length]];
    }
    const before = tokens[i - 1];
    if (token.text !== '{' || !before) return [];
    const name = before.text === ')' ? tokens[partnerOf(tokens, i - 1) - 1] : undefined;
    const isBody =
      before.text === '=>' ||
      tokens[i - 2]?.text === 'throws' ||
      (name && (!isKeyword(name) || name.text === 'function'));
    return isBody
      ? [[(name ?? token).line, tokens[partnerOf(tokens, i)]?.line ?? lines.length]]
      : [];
  });
}

/** How many lines away a variable's nearest use in scope is; Infinity if it has none. */
export function distanceOf(
  { uses }: Variable,
  line: number,
  functions: [number, number][],
): number {
  const holds = ([first, last]: number[], at: number): boolean => at >= first && at <= last;
  const around = (at: number): number[][] => functions.filter((range) => holds(range, at));
  const seen = uses.filter(
    (use) =>
      around(use.line).every((range) => holds(range, line)) &&
      // A function may use what is set below it, outside.
      (use.line <= line || around(use.line).length < around(line).length),
  );
  return Math.min(...seen.map((use) => Math.abs(use.line - line)));
}
