// Where this compiler and a judge's GCC part ways. A source is adapted if it can be, and else gets no verdict.

export type Family = 'C' | 'C++';
export type Limit = [
  kind: 'exceptions' | 'missing' | 'compiler' | 'header' | 'buffers' | 'voidMain',
  what?: string,
];

/** Errors that are this target's. The group names what is lacking. */
const LACKS = [
  /'((?:ext|bits|sys|tr1|atcoder|boost)\/[\w./+]+|[\w.]*(?:intrin|thread|setjmp|signal)[\w.]*)' file not found/,
  /^\/usr\/include\S*?([\w.]+):\d+:\d+: error: (?:"|<)/m,
  /(?:undeclared identifier '|no member named '|undefined symbol: )(__\w+|\w+_unlocked|gets|system|clock|fork|[gs]etrlimit|thread)\b/,
  /function signature mismatch: (\w+)/,
];

/** The slips that GCC refuses too. Any other error may be this compiler's alone. */
const SLIPS = [
  /^(expected|extraneous|unexpected|missing terminating|unterminated|invalid (suffix|digit|preprocessing))/,
  /^(use of undeclared|unknown type name|no (member|template|type) named|undefined symbol|'.*' file not found)/,
  /^(too (few|many) arguments|no matching|no viable|invalid operands|call to '.*' is ambiguous|reference to '.*' is ambiguous)/,
  /^(redefinition|conflicting types|duplicate|'main' must return)/,
  /^(cannot (assign|initialize)|assigning to|initializing|passing|incompatible|comparison between pointer)/,
  /^(subscripted value|array (subscript|type|has incomplete)|called object|indirection requires|member reference)/,
  /^(expression is not assignable|read-only|size of array|'(break|continue|case)' statement not in|character )/,
  /^(void function .* should not return|non-void function .* should return|variable length array declaration)/,
];

/** This library declares these for any program. A judge's does so only if their header is included. */
const LEAKED: Record<string, RegExp> = {
  algorithm:
    /^(count|find|sort|reverse|replace|search|merge|rotate|unique|partition|generate|transform|shuffle)$/,
  ...Object.fromEntries(
    ['array', 'vector', 'deque', 'queue', 'stack', 'list', 'map', 'set'].map((name) => [
      name,
      new RegExp(`^${name}$`),
    ]),
  ),
};

/** Uses of the library that compile here without their header, and may not on a judge. */
const NEEDED: [headers: RegExp, header: string, use: RegExp][] = [
  [/<(vector|queue|random)>/, 'vector', /\b(vector)\s*</],
  [/<array>/, 'array', /\b(array)\s*<\s*\w+\s*[,<]/],
  [/<(cstring|string\.h|memory\.h)>/, 'cstring', /\b(mem(?:set|cpy)|str(?:len|cpy|cat|cmp))\s*\(/],
  [/<(cmath|math\.h|complex|random)>/, 'cmath', /\b(pow|sqrt|log\d*|round|ceil|floor)\s*\(/],
  [/<algorithm>/, 'algorithm', /(?<![.>])\b(sort|reverse|replace|count|find)\s*\(/],
  [/<(climits|limits\.h)>/, 'climits', /\b(INT_M(?:AX|IN))\b/],
];

const codeOf = (text: string): string =>
  text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"/g, '');

/** The same program, without what only this compiler stumbles on. Lines keep their numbers. */
export function adapted(text: string, errors: string): string {
  const includes = (header: string): boolean =>
    text.includes(`<${header}>`) || text.includes('bits/');
  const leaked = (errors.match(/(?<=reference to ')\w+(?=' is ambiguous)/g) ?? []).filter((name) =>
    Object.entries(LEAKED).some(([header, names]) => names.test(name) && !includes(header)),
  );
  // GCC lets C call a void function above its definition.
  const early = Array.from(
    errors.matchAll(/conflicting types for '(\w+)'(?:.*\n){1,3}.*previous implicit declaration/g),
    ([, name]) =>
      new RegExp(`\\bvoid\\s+${name}\\b`).test(text) ? `void ${name}();\n#line 1\n` : '',
  );
  const isUntyped = errors.includes('a type specifier is required');
  const renamed = text.replace(/(?<![.:\w])\w+/g, (word) =>
    leaked.includes(word) ? `${word}_` : word,
  );
  return early.join('') + (isUntyped ? renamed.replace(/^[ \t]*(?=main\s*\()/m, 'int ') : renamed);
}

/** Why these errors are no verdict, if they are not. */
export function limitInErrors(errors: string, text: string, family: Family): Limit | undefined {
  if (/exceptions disabled|undefined symbol: __cxa_/.test(errors)) return ['exceptions'];
  const lack = LACKS.map((form) => form.exec(errors)?.[1]).find(Boolean);
  if (lack) return ['missing', lack];
  // Its exit status is whatever was left in a register.
  if (family === 'C' && /\bvoid\s+main\b/.test(codeOf(text))) return ['voidMain'];
  const all = Array.from(errors.matchAll(/\berror: (?:\S+\.o: )?(.*)/g), ([, words]) => words);
  // The errors that follow the first may only come of it.
  const [first = errors] = all;
  return SLIPS.some((slip) => slip.test(first)) ? undefined : ['compiler', first];
}

/** Why a source that compiles here may still fail on a judge. */
export function limitInSource(text: string, family: Family): Limit | undefined {
  const code = codeOf(text);
  if (family === 'C') return undefined;
  const isUnsynced = /sync_with_stdio\s*\(\s*(0|false|NULL)/.test(code);
  if (
    isUnsynced &&
    /\bcout\s*(<<|\.(put|write))/.test(code) &&
    /\b(printf|puts|putchar)\s*\(/.test(code)
  )
    return ['buffers'];
  if (code.includes('bits/')) return undefined;
  for (const [headers, header, use] of NEEDED) {
    const name = use.exec(code)?.[1];
    const isOwn = new RegExp(`\\b(int|void|long|double|bool|char|auto|define)\\s+${name}\\b`).test(
      code,
    );
    if (name && !isOwn && !headers.test(code)) return ['header', `${name}: #include <${header}>`];
  }
  return undefined;
}
