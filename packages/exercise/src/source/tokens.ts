/** The languages whose source can be changed and run again. */
export const DIALECTS = ['Python', 'JavaScript', 'C', 'C++', 'Java'] as const;

export type Dialect = (typeof DIALECTS)[number];

export interface Token {
  text: string;
  kind: 'word' | 'number' | 'string' | 'mark';
  /** Where it starts in the source, and its line from 1. */
  at: number;
  line: number;
}

const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const WORD = /[\p{L}_$][\p{L}\d_$]*/u;
const MARK = /[=!]==|\.\.\.|\/\/=?|\*\*|[-+*/%<>=!|&]=|&&|\|\||\+\+|--|<<|>>|[-=]>|::|\S/;
const lexer = (comment: RegExp): RegExp =>
  new RegExp(
    [comment, STRING, /\d[\w.]*/, WORD, MARK].map(({ source }) => `(${source})`).join('|'),
    'gu',
  );

export function tokenize(text: string, dialect: Dialect): Token[] {
  const tokens: Token[] = [];
  let [line, counted] = [1, 0];
  const comment = dialect === 'Python' ? /#.*/ : /\/\/.*|\/\*[\s\S]*?\*\//;
  for (const { 0: found, 1: isComment, 2: string, 3: number, 4: word, index } of text.matchAll(
    lexer(comment),
  )) {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    const kind = string ? 'string' : number ? 'number' : word ? 'word' : 'mark';
    if (!isComment) tokens.push({ text: found, kind, at: index, line });
  }
  return tokens;
}

export const endOf = ({ at, text }: Token): number => at + text.length;
export const opens = (token?: Token): boolean => /^[([{]$/.test(token?.text ?? '');
export const closes = (token?: Token): boolean => /^[)\]}]$/.test(token?.text ?? '');

/** The index of the bracket that pairs with this one, in either direction; -1 if there is none. */
export function partnerOf(tokens: Token[], index: number): number {
  const step = opens(tokens[index]) ? 1 : -1;
  for (let i = index, depth = 0; tokens[i]; i += step) {
    depth += Number(opens(tokens[i])) - Number(closes(tokens[i]));
    if (depth === 0) return i;
  }
  return -1;
}

/** New text for a stretch of the source. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

/** The splices must not overlap. */
export function spliced(text: string, splices: Splice[], origin = 0): string {
  return splices
    .toSorted((a, b) => b.from - a.from)
    .reduce(
      (all, each) => all.slice(0, each.from - origin) + each.text + all.slice(each.to - origin),
      text,
    );
}
