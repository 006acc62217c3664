// Small changes to the tokens of one line. A lower cost means a likelier slip.
import {
  bindingOf,
  expressionAt,
  itemsIn,
  operandEnd,
  operandStart,
  type Stretch,
} from '../source/expression.js';
import {
  type Dialect,
  endOf,
  opens,
  partnerOf,
  type Splice,
  type Token,
} from '../source/tokens.js';
import type { Variable } from '../source/variables.js';

/** A line, and what can be used on it. */
export interface Site {
  dialect: Dialect;
  source: string;
  tokens: Token[];
  /** Those in scope, in the order of their first use. */
  variables: (Variable & { distance: number })[];
  /** Whether every block is drawn in the corner, which adding its parent's place would mend. */
  lacksOffset: boolean;
}

export interface Change extends Splice {
  cost: number;
  /** Equal for the same change in a like place, whichever variable it brings in. */
  form?: string;
  /** The index of that variable. */
  variable?: number;
}

/** Each may be written for another of its group. The first two are mixed up most. */
const GROUPS = [
  '< <=',
  '> >=',
  '< > !=',
  '<= >= ==',
  '== != < <= > >=',
  '=== !== < <= > >=',
  '= == ===',
  '&& || &',
  '|| |',
  'and or',
  '/ // % * -',
  '% / //',
  '+ - *',
  '* + **',
  '= += -=',
  '*= += /= //= %= -=',
  '/= //=',
  '/= %=',
  '++ --',
  'continue break return pass',
  'return pass',
  'true false',
  'True False',
  'floor ceil round',
  'min max',
  'if while',
  'print println',
  'append extend',
  'push concat',
  'const let',
  'int char',
  'elif if',
  'of in',
  'int round',
].map((group) => group.split(' '));
const ONLY: Record<string, Dialect[]> = {
  '//': ['Python'],
  '//=': ['Python'],
  pass: ['Python'],
  '**': ['Python', 'JavaScript'],
  '===': ['JavaScript'],
  '!==': ['JavaScript'],
  elif: ['Python'],
  of: ['JavaScript'],
  round: ['Python', 'JavaScript'],
  char: ['C', 'C++', 'Java'],
};
/** What a solution prints or joins with. */
const TEXTS = [' ', '*', '', '\\n', '* *', '***'];
/** Room for the largest size and a terminator. */
const ROOMY = 2188;

export function* changesOf(site: Site): Generator<Change> {
  for (const index of site.tokens.keys()) {
    yield* otherToken(site, index);
    yield* termAdded(site, index);
    yield* regrouped(site, index);
  }
}

function* otherToken({ dialect, tokens, variables }: Site, index: number): Generator<Change> {
  const token = tokens[index];
  const { text, kind } = token;
  const to = (other: string | number, cost: number, variable?: number): Change => ({
    from: token.at,
    to: endOf(token),
    text: `${other}`,
    cost,
    variable,
    form: variable === undefined ? `${kind === 'word' ? '' : text}>${other}` : `${kind}>`,
  });
  const isType =
    /^(int|char)$/.test(text) && tokens[index + 2]?.text !== '(' && tokens[index + 1]?.text !== '(';
  const isFixed = isType || (text === '=' && isDeclared(tokens, index - 1));
  for (const group of isFixed ? [] : GROUPS.filter((each) => each.includes(text))) {
    // In Python, `/` is more often the slip than the fix.
    for (const other of group.filter(
      (each) => each !== text && (ONLY[each]?.includes(dialect) ?? true),
    ))
      yield to(
        other,
        (group.indexOf(text) + group.indexOf(other) === 1 ? 1 : 2) +
          Number(other === '/' && dialect === 'Python'),
      );
  }
  if (kind === 'string' && text.length < 12) {
    const isCharacter = text[0] === "'" && dialect !== 'Python' && dialect !== 'JavaScript';
    for (const other of isCharacter ? [' ', '*', '\\n'] : TEXTS)
      yield to(text[0] + other + text[0], 2);
    for (const other of [
      text.replace(/ (?=.$)/, ''),
      text.replace('\\n', ''),
      text.replace(/.$/, '\\n$&'),
    ])
      if (!isCharacter) yield to(other, 2);
  }

  const own = variables.find(({ name }) => name === text);
  if (kind === 'number') {
    const value = Number(text);
    for (const other of value > 9 ? [ROOMY, value + 1] : [value + 1, value - 1])
      if (other >= 0) yield to(other, 1);
    for (const other of value > 9 ? [] : [0, 1, 2, 3, 9]) yield to(other, 2.5);
  } else if (!own || isDeclared(tokens, index) || tokens[index - 1]?.text === '.') return;
  else if (!own.isThing) for (const other of [0, 1, 3]) yield to(other, 3);
  // Only Python and JavaScript can leave it open whether a name is a number.
  const isLoose = own && (dialect === 'Python' || dialect === 'JavaScript');
  for (const [i, { name, isThing, distance }] of variables.entries()) {
    const isAlike = isThing === !!own?.isThing;
    if (name !== text && (isAlike || isLoose))
      yield to(name, (isAlike ? (own ? 1.8 : 2.4) : 3.5) + farness(distance), i);
  }
}

const farness = (distance: number): number => Math.min(distance / 12, 0.6);

function isDeclared(tokens: Token[], index: number): boolean {
  return /^(int|long|char|bool|boolean|auto|let|const|var|string|String|def|for)$/.test(
    tokens[index - 1]?.text ?? '',
  );
}

function* termAdded(
  { dialect, source, tokens, variables, lacksOffset }: Site,
  index: number,
): Generator<Change> {
  const [token, before] = [tokens[index], tokens[index - 1]?.text ?? ''];
  const last = operandEnd(tokens, index);
  const after = tokens[last + 1]?.text ?? '';
  if (
    last < 0 ||
    before === '.' ||
    isDeclared(tokens, index) ||
    /^([-+*/%]*=|\+\+|--)$/.test(after) ||
    /^(\+\+|--)$/.test(before)
  )
    return;
  const [from, to] = [token.at, endOf(tokens[last])];
  const old = source.slice(from, to);
  const own = variables.find(({ name }) => name === old);
  const isNumber =
    token.kind === 'number' || (own && !own.isThing) || /^len\(|\.(length|size\(\))$/.test(old);
  const over = dialect === 'Python' ? '//' : '/';
  const numbers = [...variables.entries()].filter(([, { isThing }]) => !isThing);
  const binds = Math.max(bindingOf(tokens, index - 1), bindingOf(tokens, last + 1));
  const place = (side: string): string => (/^[([,\])]?$/.test(side) ? '' : side);

  /** `@` is the operand and `#` the term. Beside a product, it is also tried in brackets. */
  function* add(form: string, term: string, cost: number, variable?: number): Generator<Change> {
    const text = form.replace(/[@#]/g, (mark) => (mark === '@' ? old : term));
    const name = `${form} ${variable === undefined ? term : ''} ${place(form[0] === '@' ? after : before)}`;
    yield { from, to, text, cost, variable, form: name };
    if (binds > 5)
      yield { from, to, text: `(${text})`, cost: cost + 0.4, variable, form: `(${name})` };
  }

  if (
    (dialect === 'Java' ? /^"[ *]"$/ : /^(['"])[ *]\1$/).test(old) ||
    (own && dialect === 'Python')
  ) {
    const repeated =
      { Python: '@ * #', 'C++': "string(#, ' ')", C: '' }[dialect as string] ?? '@.repeat(#)';
    if (repeated) yield* add(repeated, '3', 3);
    for (const [i, { name }] of repeated && !own ? numbers : []) {
      yield* add(repeated, name, 2.5, i);
      yield* add(repeated, dialect === 'Python' ? `(${name} // 3)` : `${name} / 3`, 2.7);
    }
    for (const { name } of repeated && !own ? variables : [])
      yield* add(
        repeated,
        { Python: `len(${name})`, JavaScript: `${name}.length` }[dialect as string] ??
          `${name}.length()`,
        3.2,
      );
  }
  if (!isNumber) return;
  if (own) {
    for (const [form, term] of [
      [`@ ${over} #`, '3'],
      ['@ + #', '1'],
      ['@ - #', '1'],
      ['@ % #', '3'],
      ['@ * #', '3'],
      ['# * @', '2'],
    ])
      yield* add(form, term, term === '3' && form.includes(over) ? 2.2 : 2.8);
    if (dialect === 'JavaScript') yield* add('Math.floor(@ / #)', '3', 3);
  }
  for (const [i, { name, distance }] of numbers) {
    const forms = own
      ? ['# + @', '@ * #', '@ + #', '@ % #', `@ ${over} #`, '@ - #']
      : ['# + @', '@ * #'];
    for (const [rank, form] of forms.entries())
      yield* add(
        form,
        name,
        (lacksOffset && rank === 0 && !place(before) ? 0.8 : 3) +
          rank * 0.15 +
          Number(!own) / 2 +
          farness(distance),
        i,
      );
  }
}

/** A term dropped, brackets added or taken away, or two arguments exchanged. */
function* regrouped({ dialect, source, tokens }: Site, index: number): Generator<Change> {
  const textOf = ([first, last]: Stretch): string =>
    source.slice(tokens[first].at, endOf(tokens[last]));
  const put = ([first, last]: Stretch, text: string, cost: number, form?: string): Change => ({
    from: tokens[first].at,
    to: endOf(tokens[last]),
    text,
    cost,
    form,
  });
  const { text } = tokens[index];
  const whole = expressionAt(tokens, index);
  if (whole) {
    const [left, right] = [textOf([whole[0], index - 1]), textOf([index + 1, whole[1]])];
    const near: Stretch = [operandStart(tokens, index - 1), operandEnd(tokens, index + 1)];
    const binding = bindingOf(tokens, index);
    if (binding !== 3)
      yield* [
        put(whole, left, 2, `less ${text} ${right}`),
        put(whole, right, 2.4, `less ${left} ${text}`),
      ];
    if (binding > 4) yield put(near, `(${textOf(near)})`, 2.4, 'brackets');
    if (/^[-/%]/.test(text)) yield put(whole, `${right} ${text} ${left}`, 3, 'turned');
    if (text === '/' && dialect === 'JavaScript')
      yield put(whole, `Math.floor(${textOf(whole)})`, 1, 'floor');
    if (text === '/' && dialect === 'Python') yield put(whole, `int(${textOf(whole)})`, 1.5, 'int');
    // `a <= b < c` is two comparisons only in Python.
    if (binding === 3 && bindingOf(tokens, whole[1] + 1) === 3 && dialect !== 'Python')
      yield put(whole, `${textOf(whole)} && ${right}`, 1);
    if (text === '+') yield put(whole, `${textOf(whole)} + ${textOf([near[0], index - 1])}`, 3);
    if (text === '+')
      yield put(whole, `${textOf(whole)} + ${textOf([whole[0], operandEnd(tokens, whole[0])])}`, 3);
  }
  if (text === '!' || text === 'not')
    yield { from: tokens[index].at, to: tokens[index + 1]?.at, text: '', cost: 1.5 };
  if (!opens(tokens[index])) return;
  const [close, items] = [partnerOf(tokens, index), itemsIn(tokens, index)];
  if (
    text === '(' &&
    items.length === 1 &&
    !/^(if|while|for|switch)$/.test(tokens[index - 1]?.text ?? '')
  ) {
    const start = operandStart(tokens, close);
    if (start >= 0) yield put([start, close], textOf(items[0]), 2.6, 'unwrapped');
  }
  if (items.length > 4 || items.some(([first]) => isDeclared(tokens, first + 1))) return;
  const all = items.map(textOf);
  const list = (order: string[], cost: number): Change =>
    put([items[0][0], close - 1], order.join(', '), cost);
  for (const [i, item] of all.entries()) {
    for (let j = i + 1; j < all.length; j++) yield list(all.with(i, all[j]).with(j, item), 2.2);
    if (all.length > 1) yield list(all.toSpliced(i, 1), 3);
    if (text === '[' && all.length > 1) yield list([...all, item], 3);
  }
  if (all.length > 2)
    yield* [
      list([...all.slice(1), all[0]], 2.6),
      list([...all.slice(-1), ...all.slice(0, -1)], 2.6),
    ];
}

/** The same change in two places, with the same variable or with a row's and a column's; or in all. */
export function* twinsOf(changes: Change[]): Generator<[Change[], cost: number]> {
  const byForm = new Map<string, Change[]>();
  for (const change of changes)
    if (change.form) byForm.set(change.form, [...(byForm.get(change.form) ?? []), change]);
  for (const alike of byForm.values()) {
    for (const [index, first] of alike.entries()) {
      for (const second of alike.slice(index + 1)) {
        const apart = Math.abs((first.variable ?? 0) - (second.variable ?? 0));
        if (first.to <= second.from && apart <= 1)
          yield [
            [first, second],
            Math.max(first.cost, second.cost) + (first.variable === undefined ? 0.5 : 1.1),
          ];
      }
    }
    const isApart = alike.every((change, i) => i === 0 || alike[i - 1].to <= change.from);
    if (alike.length > 2 && isApart) yield [alike, alike[0].cost + 0.5];
  }
}
