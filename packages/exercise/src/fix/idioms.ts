// Changes that no swap of tokens gives. In a replacement, a line end brings the line's own indent.
import type { Dialect } from '../source/tokens.js';

type Idiom = [slip: RegExp, ...mended: string[]];

const STATEMENTS: Idiom[] = [
  // A result that is thrown away.
  [/^(\w+\((\w+)\).*)/, '$2 = $1'],
  [/^(?!(?:if|for|while|print)\b)\w+\(.*/, 'return $&'],
  [/\.(trim|strip|rstrip|trimEnd)\(\)/g, ''],
];
const BRACES: Idiom[] = [
  ...STATEMENTS,
  [/^((?:if|for|while)\s*\(.*\))\s*;/, '$1'],
  [/^if\b/, 'else if'],
  [/^else\s+/, ''],
  [/^.*[^=!<>]=\s*['"][* ]['"].*;$/, '$&\nreturn;'],
  [/(=\s*['"][* ]['"];)\s*\}/, '$1 return; }'],
];
const C: Idiom[] = [
  ...BRACES,
  [/(scanf\(".*",\s*)(\w)/, '$1&$2'],
  [/^.*(?:scanf\(|cin\s*>>).*;$/, "$&\nmemset(@grid, ' ', sizeof @grid);"],
  [/\b(?:log\(.*\)\s*\/\s*log\(3[.0]*\))/, 'round($&)'],
  [/\s*<<\s*(?:(?:std::)?endl|['"]\\n['"])/, ''],
  [/(cout\s*<<.*);/, "$1 << '\\n';"],
  [/^\}$/, "}\nputchar('\\n');", "putchar('\\n');\n}"],
];

export const IDIOMS: Record<Dialect, Idiom[]> = {
  Python: [
    ...STATEMENTS,
    [/(?<!int\()(input|sys\.stdin\.readline)\(\)/, 'int($&)'],
    [/\binput\([^()]+\)/, 'input()'],
    [/\[(\[[^[\]]*\]\s*\*\s*\w+|\[.* for .*\])\]\s*\*\s*(\w+)/, '[$1 for _ in range($2)]'],
    [/^(print\(.*)\)$/, "$1, end='')", "$1, sep='')", "$1, sep='\\n')"],
    [/^print\((\*?)([\w[\]]+)\)/, "print(''.join($2))", "print('\\n'.join($2))"],
    [/^(sys\.stdout\.write\(.*)\)$/, "$1 + '\\n')"],
    [/^print\(.*end=.*/, '$&\n<print()'],
    [/^[\w[\]]+\]\s*=.*/, '$&\nreturn'],
    [/^(if|elif|else|for|while|def)\b.*[^:]$/, '$&:'],
    [/^[^#].*/, '<$&', '>$&'],
  ],
  JavaScript: [
    ...BRACES,
    [/\.join\(\)/, ".join('')", ".join('\\n')"],
    [/(?:new )?Array\(\w+\)(?!\.fill)/g, "$&.fill(' ')"],
    [
      /(?:new )?Array\((\w+)\)\.fill\(((?:new )?Array\(.*\))\)/,
      'Array.from({ length: $1 }, () => $2)',
    ],
    [/^((?:const|let|var) \w+ = )(.*(?:readFileSync|input|line).*?)(;?)$/, '$1Number($2)$3'],
    [
      /console\.log\((.*)\)/,
      'process.stdout.write($1)',
      "console.log($1.join(''))",
      "console.log($1.join('\\n'))",
    ],
    [/^\}$/, "}\n@text += '\\n';"],
  ],
  C,
  'C++': C,
  Java: [
    ...BRACES,
    [/^(\}|(\w+)\.(?:write|print|println|append)\(.*;)$/, '$&\n@writer.flush();'],
    [
      /^.*?(\w+)\s*=\s*new (?:char|String)\[\w+\]\[\w+\];/,
      "$&\nfor (char[] cells : $1) java.util.Arrays.fill(cells, ' ');",
    ],
    [/\(int\)\s*\((Math\.log.*)\)/, '(int) Math.round($1)'],
    [/^\}$/, '}\nSystem.out.println();', "}\n@text.append('\\n');"],
  ],
};

/** How to find each `@name` of an idiom in the source. */
export const ROLES: Record<string, RegExp> = {
  grid: /\bchar\s+(\w+)\s*\[\w+\]\s*\[/,
  writer: /(\w+)\s*=\s*new\s+[\w.]*Writer\(/,
  text: /(\w+)\s*=\s*(?:''|""|new StringBu)/,
};
