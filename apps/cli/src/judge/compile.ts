import fs from 'node:fs';
import { basename, delimiter, extname, join, resolve } from 'node:path';
import { CarpetError } from '@carpet/core';
import { readText } from '../io/read.js';
import { execute, type Limits } from './execute.js';
import { LANGUAGES, type Language } from './languages.js';

const COMPILE_SECONDS = 120;
const EXE = process.platform === 'win32' ? '.exe' : '';

/** The command that runs a solution, or what its compiler said against it. */
export type Compiled = { command: string[] } | { errors: string };

/** Compiles a source file, once. Any other command is run as it is. */
export async function compile(
  [file, ...args]: string[],
  { folder, signal }: Pick<Limits, 'folder' | 'signal'>,
): Promise<Compiled> {
  const extension = extname(file).toLowerCase();
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  // A program on the PATH may have such a name, and a whole command may be in quotes.
  if (!language || !fs.existsSync(file)) return { command: [file, ...args] };
  const text = readText(file, 2 ** 24, 'a source file of up to 16 MiB');
  // With a folder before it, a name is taken neither for a flag nor for a program on the PATH.
  const here = /^-|^[^/\\]*$/.test(file) ? `./${file}` : file;
  if (text.startsWith('#!') && !EXE && isExecutable(file)) return { command: [here, ...args] };

  const tool = toolOf(language, file);
  const source = { path: here, text, folder, program: join(folder, `solution${EXE}`) };
  const isUtf16 = fs.readFileSync(file).subarray(0, 64).includes(0);
  if (language.fileName || isUtf16 || extension !== extname(file)) {
    const name = language.fileName?.(text) ?? basename(file, extname(file)) + extension;
    source.path = join(folder, name);
    fs.writeFileSync(source.path, text);
  }
  const limits = { folder, signal, seconds: COMPILE_SECONDS, outputBytes: 2 ** 24 };
  const { status, stderr, exceeded } = await execute(
    [tool, ...language.compile(source)],
    '',
    limits,
  );
  if (exceeded) return { errors: `The compiler was stopped at its ${exceeded}.` };
  if (status !== 0) {
    // A stand-in with no toolchain behind it, as rustup and macOS leave, is not the program's fault.
    const probe = await execute([tool, language.version ?? '--version'], '', limits);
    if (probe.status === 0) return { errors: stderr[0].replaceAll(source.path, () => file) };
    const reason = probe.stderr[0].trim().split('\n')[0];
    throw new CarpetError('BAD_INPUT', `${tool} does not work, even by itself: ${reason}`);
  }
  return { command: [...language.run(source, tool), ...args] };
}

function toolOf({ name, tools }: Language, file: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = tools
    .flatMap((tool) =>
      folders.map((folder) => resolve(folder, tool.endsWith(EXE) ? tool : tool + EXE)),
    )
    .find(isExecutable);
  if (found) return found;
  throw new CarpetError(
    'BAD_INPUT',
    `${JSON.stringify(file)} is ${name}, which needs ${tools.join(' or ')} on the PATH. Install it, or give the command that runs your program, after --.`,
  );
}

function isExecutable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.X_OK);
    return fs.statSync(path).isFile();
  } catch {
    return false;
  }
}
