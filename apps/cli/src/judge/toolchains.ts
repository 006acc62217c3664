import fs from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { ALL_HEADERS, type Cause, cause, outlineOf } from '@carpet/exercise';
import AS_LINUX from './as-linux.cjs?raw';
import { STACK_MB } from './execute.js';
import { IN_ENGLISH, JAVA_ENV, javaBeside } from './java.js';
import DOTNET_PROJECT from './solution.csproj?raw';

type Eventual<T> = T | Promise<T>;

/** How a source file becomes a command. */
export interface Toolchain {
  name: string;
  extensions: string[];
  /** The compiler or interpreter, under each name that it may have. */
  tools: string[];
  /** The arguments that compile it, or only check its syntax. */
  compile(source: Building): string[];
  /** Further arguments, of which each is tried in turn until one compiles it. */
  standards?: string[];
  /** The argument that only asks for its version, if that is not `--version`. */
  version?: string;
  run(source: Building, tool: string, megabytes: number): Eventual<string[]>;
  env?: Record<string, string>;
  /** Compiling prints where the tool really is. A launcher's start would count against the program. */
  namesItself?: true;
  /** The name that a copy of the file must have, where that matters. */
  fileName?(text: string, path: string): Eventual<string | undefined>;
  /** What an online judge would refuse, or why the compiler has. */
  notes?(text: string): Eventual<Cause[]>;
}

export interface Building {
  path: string;
  text: string;
  /** A temporary folder, and the path in it for a compiled program. */
  folder: string;
  program: string;
}

/** Windows fixes a program's stack when it is linked. */
export const LINKING = [
  '-lm',
  ...(process.platform === 'win32' ? [`-Wl,--stack,${STACK_MB * 2 ** 20}`] : []),
];

/** A compiler's errors are read in English, and one that is stopped leaves its files in our folder. */
export const compilingEnv = (folder: string): Record<string, string> => ({
  LANGUAGE: 'en',
  TMPDIR: folder,
  TMP: folder,
});

/** Writes a file of our own in the folder, and gives its path. */
function supplied(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
  return path;
}

const native = ({ program }: Building): string[] => [program];
const jvm = (megabytes: number): string[] => [
  `-Xss${STACK_MB}m`,
  `-Xmx${Math.max(16, Math.ceil(megabytes))}m`,
  '-DONLINE_JUDGE=true',
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
];
/** Node must think that it has less stack than it has, or it crashes where it should throw. */
const NODE_STACK_KB = { linux: 200_000, darwin: 60_000 }[process.platform as string] ?? 984;

/** Of two for one extension, the first whose tool is there is used. */
const TOOLCHAINS: Toolchain[] = [
  {
    name: 'C',
    extensions: ['.c'],
    tools: ['cc', 'gcc', 'clang'],
    compile: ({ path, program }) => [
      '-O2',
      '-DONLINE_JUDGE',
      '-w',
      '-x',
      'c',
      path,
      '-o',
      program,
      ...LINKING,
    ],
    standards: ['-std=gnu11', '-std=gnu2x', '-std=gnu89'],
    run: native,
    notes: (text) =>
      /#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|using namespace/.test(text) ? [cause('cpp')] : [],
  },
  {
    name: 'C++',
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    tools: ['c++', 'g++', 'clang++'],
    compile({ path, program, folder }) {
      // It is looked at last, so it counts only where the library lacks it, as a Mac's does.
      supplied(folder, 'include/bits/stdc++.h', ALL_HEADERS);
      const flags = ['-O2', '-DONLINE_JUDGE', '-w', '-idirafter', join(folder, 'include')];
      return [...flags, '-x', 'c++', path, '-o', program, ...LINKING];
    },
    standards: ['-std=gnu++17', '-std=gnu++2b', '-std=gnu++2a', '-std=gnu++11'],
    run: native,
  },
  {
    name: 'Java',
    extensions: ['.java'],
    tools: ['javac'],
    version: '-version',
    env: JAVA_ENV,
    fileName: async (text) => (await outlineOf(text)).fileName,
    compile: ({ path, folder }) => [
      IN_ENGLISH,
      '-encoding',
      'UTF-8',
      '-nowarn',
      '-d',
      folder,
      path,
    ],
    async run({ text, folder }, javac, megabytes) {
      const { packageName, mainClass } = await outlineOf(text);
      const main = [packageName, mainClass].filter(Boolean).join('.');
      return [javaBeside(javac), ...jvm(megabytes), '-cp', folder, main];
    },
    async notes(text) {
      const { packageName, mainClass } = await outlineOf(text);
      return [
        ...(packageName ? [cause('package')] : []),
        ...(mainClass === 'Main' ? [] : [cause('main', mainClass)]),
      ];
    },
  },
  {
    name: 'Kotlin',
    extensions: ['.kt'],
    tools: ['kotlinc'],
    version: '-version',
    env: JAVA_ENV,
    fileName: () => 'Main.kt',
    compile: ({ path, program }) => [path, '-nowarn', '-include-runtime', '-d', `${program}.jar`],
    run: ({ program }, _, megabytes) => ['java', ...jvm(megabytes), '-jar', `${program}.jar`],
  },
  {
    name: 'C#',
    extensions: ['.cs'],
    tools: ['dotnet'],
    env: { DOTNET_NOLOGO: '1', DOTNET_CLI_TELEMETRY_OPTOUT: '1' },
    fileName: () => 'Program.cs',
    compile({ folder }) {
      supplied(folder, 'solution.csproj', DOTNET_PROJECT);
      return [
        'build',
        folder,
        '-c',
        'Release',
        '-o',
        join(folder, 'out'),
        '-v',
        'q',
        '--source',
        folder,
      ];
    },
    run: ({ folder }, dotnet) => [dotnet, join(folder, 'out', 'solution.dll')],
  },
  {
    name: 'C#',
    extensions: ['.cs'],
    tools: ['mcs'],
    compile: ({ path, program }) => [
      '-optimize+',
      '-warn:0',
      '-define:ONLINE_JUDGE',
      '-codepage:utf8',
      `-out:${program}`,
      path,
    ],
    run: ({ program }) => ['mono', program],
  },
  {
    name: 'Python',
    extensions: ['.py'],
    // On Windows, python3 may be only a link to a shop.
    tools: process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'],
    compile: ({ path }) => [
      '-c',
      'import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec"); sys.stdout.buffer.write(sys.executable.encode())',
      path,
    ],
    namesItself: true,
    run: ({ path }, python) => [python, path],
  },
  {
    name: 'JavaScript',
    extensions: ['.js', '.cjs', '.mjs'],
    tools: [process.execPath],
    fileName: (text, path) =>
      extname(path) === '.js' &&
      /\brequire\s*\(/.test(text) &&
      !/^\s*(import|export)\b/m.test(text) &&
      isAmongModules(path)
        ? 'solution.cjs'
        : undefined,
    compile: ({ path }) => ['--check', path],
    run: ({ path, folder }, node) => [
      node,
      `--stack-size=${NODE_STACK_KB}`,
      ...(process.platform === 'linux' ? [] : ['-r', supplied(folder, 'as-linux.cjs', AS_LINUX)]),
      path,
    ],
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

export const toolchainsOf = (file: string): Toolchain[] =>
  TOOLCHAINS.filter(({ extensions }) => extensions.includes(extname(file).toLowerCase()));

/** Whether the nearest package.json would have Node read this file as an ES module. */
function isAmongModules(path: string): boolean {
  const folder = dirname(resolve(path));
  const manifest = join(folder, 'package.json');
  if (fs.existsSync(manifest))
    return /"type"\s*:\s*"module"/.test(fs.readFileSync(manifest, 'utf8'));
  return folder !== dirname(folder) && isAmongModules(folder);
}
