// The slips that learners make inside an expression, in any language.
import type { Dialect } from '../source/languages.js';
import { childOf, itemsOf, operatorOf, partsOf, type Syntax, siblingOf } from '../source/tree.js';
import { COST, type Mending, over, type Rule, rewritten, type Site, SURCHARGE } from './rule.js';

/** Each may be written for another of its group. The first two are mixed up most. */
const GROUPS = [
  ...['< <=', '> >=', '< > !=', '<= >= ==', '== != < <= > >=', '=== !== < <= > >=', '= == ==='],
  ...['&& || &', '|| |', 'and or'],
  ...['/ // % * -', '% / //', '+ - *', '* + **', '++ --'],
  ...['= += -=', '*= += /= //= %= -=', '/= //=', '/= %=', '//= %='],
  ...['continue break return pass', 'return pass', 'if while', 'elif if', 'of in', 'const let'],
  ...['true false', 'True False', 'int char', 'int round', 'floor ceil round', 'min max'],
  ...['print println', 'append extend', 'push concat'],
].map((group) => group.split(' '));
const ONLY: Record<string, Dialect[]> = {
  '//': ['Python'],
  '//=': ['Python'],
  pass: ['Python'],
  elif: ['Python'],
  '**': ['Python', 'JavaScript'],
  round: ['Python', 'JavaScript'],
  '===': ['JavaScript'],
  '!==': ['JavaScript'],
  of: ['JavaScript'],
  char: ['C', 'C++', 'Java'],
};
/** What a solution prints or joins with. */
const TEXTS = [' ', '*', '', '\\n', '* *', '***'];
const LONGEST_TEXT = 12;
/** Room for the largest size and a terminator. */
const ROOMY = 2188;
const MOST_ITEMS = 4;

const isComparison = (node?: Syntax): boolean =>
  node?.kind === 'binary' && /^([<>]=?|[=!]==?)$/.test(operatorOf(node));
const isProduct = (node?: Syntax): boolean =>
  node?.kind === 'binary' && /^[*/%]/.test(operatorOf(node));
const isArithmetic = (node?: Syntax): boolean =>
  node?.kind === 'binary' && /^[-+*/%]/.test(operatorOf(node));
const isTarget = (node: Syntax): boolean =>
  node.parent?.kind === 'update' ||
  (node.parent?.kind === 'assignment' && node.parent.children[0] === node);

/** The operand at one end of a sum or a product. */
const endOf = (node: Syntax, end: 0 | -1): Syntax =>
  isArithmetic(node) ? endOf(node.children.at(end) as Syntax, end) : node;

/** The variable that this node uses, unless it declares it. */
const variableOf = (
  node: Syntax,
  { variables, language }: Site,
): Site['variables'][0] | undefined =>
  language.declares(node) ? undefined : variables.find(({ uses }) => uses.includes(node));

const numbersIn = ({ variables }: Site): Site['variables'] =>
  variables.filter(({ isThing }) => !isThing);

function isNumber(node: Syntax, site: Site): boolean {
  if (node.kind === 'name') return variableOf(node, site)?.isThing === false && !isTarget(node);
  if (node.kind === 'number') return node.name !== 'PreprocArg';
  return /^len\(\w+\)$|^\w+\.(length|size\(\))$/.test(node.text);
}

/** `@` is the operand and `#` the term. Beside a product, it is also tried in brackets. */
function withTerm(
  node: Syntax,
  form: string,
  term: string,
  cost = 0,
  variable?: number,
): Mending[] {
  const text = form.replace(/[@#]/g, (mark) => (mark === '@' ? node.text : term));
  const beside = isArithmetic(node.parent) ? siblingOf(node, form[0] === '@' ? 1 : -1)?.text : '';
  const name = `${form} ${variable === undefined ? term : ''} ${beside ?? ''}`;
  const bracketed = {
    text: `(${text})`,
    cost: cost + SURCHARGE.slight,
    variable,
    form: `(${name})`,
  };
  return [{ text, cost, variable, form: name }, ...(isProduct(node.parent) ? [bracketed] : [])];
}

export const EDITS: Rule[] = [
  {
    slip: 'an operator or a word is taken for a like one',
    cost: COST.usual,
    on: ['token', 'name'],
    example: ['Python', 'a = n / 3', 'a = n // 3'],
    mend(node, { dialect }) {
      const { text, parent } = node;
      const isFixed =
        text === '='
          ? parent?.kind !== 'assignment'
          : node.name === 'PrimitiveType'
            ? parent?.kind === 'declaration'
            : /Declarator|Argument|Import/.test(parent?.name ?? '');
      return GROUPS.filter((group) => !isFixed && group.includes(text)).flatMap((group) =>
        group
          .filter((other) => other !== text && (ONLY[other]?.includes(dialect) ?? true))
          .map((other) => {
            // In Python, `/` is more often the slip than the fix.
            const isLikeliest = group.indexOf(text) + group.indexOf(other) === 1 && text !== '//';
            return {
              text: other,
              cost: isLikeliest ? 0 : SURCHARGE.heavy,
              form: `${text}>${other}`,
            };
          }),
      );
    },
  },
  {
    slip: 'a number is out by one, or an array is too small',
    cost: COST.usual,
    on: ['number'],
    example: ['C', 'char page[2187][2187];', 'char page[2187][2188];'],
    mend: ({ text }) =>
      (Number(text) > 9 ? [ROOMY, Number(text) + 1] : [Number(text) + 1, Number(text) - 1])
        .filter((other) => other >= 0)
        .map((other) => ({ text: text.replace(/\S+/, `${other}`), form: `${text}>${other}` })),
  },
  {
    slip: 'another small number is meant',
    cost: COST.possible,
    on: ['number', 'name'],
    example: ['Python', 'side = 3', 'side = 1'],
    mend: (node, site) =>
      !isNumber(node, site) || Number(node.text) > 9
        ? []
        : (node.kind === 'number' ? [0, 1, 2, 3, 9] : [0, 1, 3]).map((other) => ({
            text: `${other}`,
            cost: node.kind === 'number' ? SURCHARGE.rank : SURCHARGE.slight,
            form: `${node.kind === 'number' ? node.text : ''}>${other}`,
          })),
  },
  {
    slip: 'the wrong text is printed, or joined with',
    cost: COST.possible,
    on: ['string'],
    example: ['C', 'int f() { printf("/n"); }', 'int f() { printf("\\n"); }'],
    mend(node, { language }) {
      const [quote] = node.text;
      if (node.text.length >= LONGEST_TEXT) return [];
      const isCharacter = language.isTyped && quote === "'";
      const others = (isCharacter ? [' ', '*', '\\n'] : TEXTS).map((each) => quote + each + quote);
      const trimmed = isCharacter
        ? []
        : [...rewritten(node, / (?=.$)|\\n/, ''), ...rewritten(node, /.$/, '\\n$&')];
      return [...others, ...trimmed].map((text) => ({ text, form: `${node.text}>${text}` }));
    },
  },
  {
    slip: 'one variable is written for another',
    cost: COST.common,
    on: ['name'],
    example: ['Python', 'def f(x, y): f(x, x)', 'def f(x, y): f(x, y)'],
    mend(node, site) {
      const own = variableOf(node, site);
      if (!own) return [];
      // Without types, what looks like a number may be a text.
      return site.variables
        .filter(
          (other) => other !== own && (other.isThing === own.isThing || !site.language.isTyped),
        )
        .map(({ name, isThing, farness, index }) => ({
          text: name,
          cost: farness + (isThing === own.isThing ? SURCHARGE.rank : SURCHARGE.heavy),
          form: 'name>',
          variable: index,
        }));
    },
  },
  {
    slip: 'a name is mistyped',
    cost: COST.telltale,
    on: ['name'],
    example: ['Python', 'middle = 1; print(midle)', 'middle = 1; print(middle)', 'name'],
    mend: (node, { variables, causes, language }) =>
      causes.some((kind) => kind === 'name' || kind === 'compile') &&
      siblingOf(node, 1)?.kind !== 'arguments' &&
      node.parent?.name !== 'MethodName' &&
      !language.declares(node) &&
      !variables.some(({ name }) => name === node.text)
        ? variables.map(({ name, farness, index }) => ({
            text: name,
            cost: farness,
            form: node.text,
            variable: index,
          }))
        : [],
  },
  {
    slip: 'a number stands where a variable belongs',
    cost: COST.possible,
    on: ['number'],
    example: ['Python', 'def f(i, d): f(i * 3)', 'def f(i, d): f(i * d)'],
    mend: (node, site) =>
      (isNumber(node, site) ? numbersIn(site) : []).map(({ name, farness, index }) => ({
        text: name,
        cost: farness + SURCHARGE.rank,
        form: 'number>',
        variable: index,
      })),
  },
  {
    slip: 'a step of arithmetic is left out',
    cost: COST.possible,
    on: ['name', 'call', 'member'],
    example: ['Python', 'def f(n): f(n)', 'def f(n): f(n // 3)'],
    mend: (node, site) =>
      !isNumber(node, site)
        ? []
        : [
            ...withTerm(node, `@ ${site.language.quotient} #`, '3'),
            ...['@ + 1', '@ - 1', '@ % 3', '@ * 3', '2 * @'].flatMap((form) =>
              withTerm(node, form, '', SURCHARGE.slight),
            ),
          ],
  },
  {
    slip: "a block's offset is not added",
    cost: COST.telltale,
    on: ['name', 'number'],
    example: ['Python', 'def f(x, d): f(2 * d)', 'def f(x, d): f(x + 2 * d)', 'corner'],
    mend(node, site) {
      let whole = node;
      while (isArithmetic(whole.parent)) whole = whole.parent as Syntax;
      if (!site.causes.includes('corner') || !isNumber(node, site) || whole.from < node.from)
        return [];
      return numbersIn(site).flatMap(({ name, farness, index }) =>
        withTerm(node, '# + @', name, farness, index).slice(0, 1),
      );
    },
  },
  {
    slip: 'a term with a variable is left out',
    cost: COST.rare,
    on: ['name', 'number'],
    example: ['Python', 'def f(i, n): g[i]', 'def f(i, n): g[i % n]'],
    mend(node, site) {
      const others =
        node.kind === 'name' ? ['@ + #', '@ % #', `@ ${site.language.quotient} #`, '@ - #'] : [];
      const base = node.kind === 'name' ? 0 : SURCHARGE.slight;
      return (isNumber(node, site) ? numbersIn(site) : []).flatMap(({ name, farness, index }) =>
        ['# + @', '@ * #', ...others].flatMap((form, rank) =>
          withTerm(node, form, name, base + rank * SURCHARGE.rank + farness, index),
        ),
      );
    },
  },
  {
    slip: 'a text is not repeated',
    cost: COST.possible,
    on: ['string', 'name'],
    example: ['JavaScript', "(n) => ' '", "(n) => ' '.repeat(n / 3)"],
    mend(node, site) {
      const { repeated, quotient, lengthOf, isTyped } = site.language;
      if (!repeated) return [];
      if (node.kind === 'name')
        return !isTyped && variableOf(node, site) && !isTarget(node)
          ? [over(node, repeated(node.text, '3'), SURCHARGE.heavy)]
          : [];
      const counts = [
        ...numbersIn(site).flatMap(({ name }) => [name, `${name} ${quotient} 3`]),
        ...site.variables.map(({ name }) => lengthOf(name)),
      ];
      return (/^.[ *].$/.test(node.text) ? ['3', ...counts] : []).map((count) =>
        over(node, repeated(node.text, count), SURCHARGE.slight),
      );
    },
  },
  {
    slip: 'there is a term too many',
    cost: COST.possible,
    on: ['binary'],
    example: ['Python', 'range(n - 1)', 'range(n)'],
    mend(node) {
      const [left, right] = partsOf(node).map(({ text }) => text);
      if (isComparison(node) || !right) return [];
      return [
        { text: left, form: `less ${operatorOf(node)} ${right}` },
        { text: right, cost: SURCHARGE.rank, form: `less ${left} ${operatorOf(node)}` },
      ];
    },
  },
  {
    slip: 'a copy is missing from a sum',
    cost: COST.rare,
    on: ['binary'],
    example: ['Python', 'row + gap', 'row + gap + row'],
    mend: (node) =>
      operatorOf(node) === '+'
        ? [0 as const, -1 as const].map(
            (end) => `${node.text} + ${endOf(node.children[0], end).text}`,
          )
        : [],
  },
  {
    slip: 'brackets are left out',
    cost: COST.possible,
    on: ['binary'],
    example: ['Python', "' ' * n // 3", "' ' * (n // 3)"],
    mend(node, { root }) {
      const [left, right] = partsOf(node);
      if (!isArithmetic(node) || !right) return [];
      const [{ from }, { to }] = [endOf(left, -1), endOf(right, 0)];
      const changesNothing = from === node.from && to === node.to;
      return changesNothing
        ? []
        : [{ from, to, text: `(${root.text.slice(from, to)})`, form: 'brackets' }];
    },
  },
  {
    slip: 'brackets or a call are too many',
    cost: COST.possible,
    on: ['brackets', 'call'],
    example: ['Python', 'x = (a + b) * c', 'x = a + b * c'],
    mend(node) {
      const items = itemsOf(childOf(node, 'arguments') ?? node);
      const isNeeded = ['if', 'loop', 'statement'].includes(node.parent?.kind ?? '');
      return items.length === 1 && !isNeeded
        ? [{ text: items[0].text, cost: SURCHARGE.slight, form: 'unwrapped' }]
        : [];
    },
  },
  {
    slip: 'the operands are the wrong way round',
    cost: COST.rare,
    on: ['binary'],
    example: ['Python', '3 % x', 'x % 3'],
    mend(node) {
      const [left, right] = partsOf(node).map(({ text }) => text);
      return /^[-/%]|\*\*/.test(operatorOf(node))
        ? [{ text: `${right} ${operatorOf(node)} ${left}`, form: 'turned' }]
        : [];
    },
  },
  {
    slip: 'a quotient is not rounded down',
    cost: COST.usual,
    on: ['binary'],
    only: ['JavaScript'],
    example: ['JavaScript', 'f(x / 3)', 'f(Math.floor(x / 3))'],
    mend: (node) =>
      operatorOf(node) === '/' ? [{ text: `Math.floor(${node.text})`, form: 'floor' }] : [],
  },
  {
    slip: 'a division is left out, with its rounding',
    cost: COST.rare,
    on: ['name'],
    only: ['JavaScript'],
    example: ['JavaScript', '(x) => f(x)', '(x) => f(Math.floor(x / 3))'],
    mend: (node, site) => (isNumber(node, site) ? withTerm(node, 'Math.floor(@ / 3)', '') : []),
  },
  {
    slip: 'comparisons are chained, as in mathematics',
    cost: COST.usual,
    on: ['binary'],
    only: ['JavaScript', 'C', 'C++', 'Java'],
    example: ['JavaScript', 'a <= x < b', 'a <= x && x < b'],
    mend(node) {
      const [left] = node.children;
      return isComparison(node) && isComparison(left)
        ? [{ from: left.to, to: left.to, text: ` && ${left.children.at(-1)?.text}`, form: 'chain' }]
        : [];
    },
  },
  {
    slip: 'a test is negated',
    cost: COST.common,
    on: ['unary'],
    example: ['Python', 'if not hole: pass', 'if hole: pass'],
    mend: (node) => rewritten(node, /^(!|not\b)\s*/, ''),
  },
  {
    slip: 'arguments or items are in another order',
    cost: COST.possible,
    on: ['arguments', 'list'],
    example: ['Python', 'draw(0, 0, n)', 'draw(n, 0, 0)'],
    mend(node) {
      const all = itemsOf(node).map(({ text }) => text);
      if (all.length > MOST_ITEMS) return [];
      const swaps = all.flatMap((item, i) =>
        all.slice(0, i).map((other, j) => all.with(i, other).with(j, item)),
      );
      const turns =
        all.length > 2 ? [1, -1].map((by) => [...all.slice(by), ...all.slice(0, by)]) : [];
      return [...swaps, ...turns].map((order) => listed(node, order));
    },
  },
  {
    slip: 'an argument or an item is one too many, or one too few',
    cost: COST.rare,
    on: ['arguments', 'list'],
    example: ['JavaScript', 'f([...top, ...mid])', 'f([...top, ...mid, ...top])'],
    mend(node) {
      const all = itemsOf(node).map(({ text }) => text);
      if (all.length < 2 || all.length > MOST_ITEMS) return [];
      const longer = node.kind === 'list' ? all.map((item) => [...all, item]) : [];
      return [...all.map((_, i) => all.toSpliced(i, 1)), ...longer].map((order) =>
        listed(node, order),
      );
    },
  },
];

const listed = ({ text }: Syntax, items: string[]): string =>
  text[0] + items.join(', ') + text.at(-1);
