/** How a source file becomes a command. */
export interface Language {
  name: string;
  extensions: string[];
  /** The compiler or interpreter, under each name that it may have. */
  tools: string[];
  /** The arguments that compile it, or only check its syntax. */
  compile(source: SourceFile): string[];
  /** The argument that only asks for its version, if that is not `--version`. */
  version?: string;
  run(source: SourceFile, tool: string): string[];
  /** The name that a copy of the file must have, where the compiler cares. */
  fileName?(text: string): string;
}

export interface SourceFile {
  path: string;
  text: string;
  /** A temporary folder, and the path in it for a compiled program. */
  folder: string;
  program: string;
}

const native = ({ program }: SourceFile): string[] => [program];
const interpreted = ({ path }: SourceFile, tool: string): string[] => [tool, path];

export const LANGUAGES: Language[] = [
  {
    name: 'C',
    extensions: ['.c'],
    tools: ['cc', 'gcc', 'clang'],
    compile: ({ path, program }) => ['-O2', '-x', 'c', path, '-o', program, '-lm'],
    run: native,
  },
  {
    name: 'C++',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    tools: ['c++', 'g++', 'clang++'],
    compile: ({ path, program }) => ['-O2', '-std=gnu++2a', '-x', 'c++', path, '-o', program],
    run: native,
  },
  {
    name: 'Java',
    extensions: ['.java'],
    tools: ['javac'],
    version: '-version',
    fileName: (text) =>
      `${javaClasses(text).find(({ isPublic }) => isPublic)?.name ?? 'Main'}.java`,
    compile: ({ path, folder }) => ['-encoding', 'UTF-8', '-d', folder, path],
    run({ text, folder }, javac) {
      const [, prefix = ''] = /^\s*package\s+([\w.]+)\s*;/m.exec(text) ?? [];
      const main = javaClasses(text).find(({ hasMain }) => hasMain)?.name ?? 'Main';
      const java = javac.replace(/javac(\.exe)?$/i, 'java$1');
      return [
        java,
        '-Dfile.encoding=UTF-8',
        '-Dstdout.encoding=UTF-8',
        '-cp',
        folder,
        prefix ? `${prefix}.${main}` : main,
      ];
    },
  },
  {
    name: 'Python',
    extensions: ['.py'],
    // On Windows, python3 may be only a link to a shop.
    tools: process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'],
    compile: ({ path }) => [
      '-c',
      'import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")',
      path,
    ],
    run: interpreted,
  },
  {
    name: 'JavaScript',
    extensions: ['.js', '.cjs', '.mjs'],
    tools: [process.execPath],
    compile: ({ path }) => ['--check', path],
    run: interpreted,
  },
  {
    name: 'Rust',
    extensions: ['.rs'],
    tools: ['rustc'],
    compile: ({ path, program }) => [
      '-O',
      '--edition=2021',
      '--crate-name=solution',
      '-Awarnings',
      path,
      '-o',
      program,
    ],
    run: native,
  },
  {
    name: 'Go',
    extensions: ['.go'],
    tools: ['go'],
    version: 'version',
    fileName: () => 'main.go',
    compile: ({ path, program }) => ['build', '-o', program, path],
    run: native,
  },
];

/** The top-level classes of a Java file. */
function javaClasses(text: string): { name: string; isPublic: boolean; hasMain: boolean }[] {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, ' ');
  const classes: ReturnType<typeof javaClasses> = [];
  let depth = 0;
  const tokens = /[{}]|(public\s+(?:\w+\s+)?)?class\s+([\p{L}\d_$]+)|void\s+main\s*\(/gu;
  for (const [token, isPublic, name] of code.matchAll(tokens)) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (name && depth === 0) classes.push({ name, isPublic: !!isPublic, hasMain: false });
    else if (!name && depth === 1 && classes.length > 0) classes[classes.length - 1].hasMain = true;
  }
  return classes;
}
