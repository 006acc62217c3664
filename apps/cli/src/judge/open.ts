// A solution as the command is given it: a source file, which gets a toolchain, or any command.
import fs from 'node:fs';
import { basename, dirname, extname, relative, resolve, sep } from 'node:path';
import { CarpetError } from '@carpet/core';
import type { Cause, Outcome, Runtime } from '@carpet/exercise';
import { accessOf, build, place, runnerOf, type SourceFile } from './build.js';
import type { Context } from './execute.js';
import { subfolder } from './folder.js';
import { type Installed, installed } from './installed.js';
import { checkProgram, EXE, findProgram, isExecutable, isFile, isScriptFile } from './programs.js';
import { packagesFor, siblingsOf } from './siblings.js';
import { readSource } from './source-text.js';
import { type Toolchain, toolchainsOf } from './toolchains.js';

/** What a shell gives when it cannot start a program. */
const UNSTARTED = [126, 127];

export interface Runnable {
  source?: SourceFile;
  /** What an online judge would refuse, or why the compiler has. */
  notes: Cause[];
  runtimeIn(context: Context): Runtime;
}

/** How a program was given, which decides what it is trusted with. */
export type Origin =
  | { kind: 'command' | 'alone' }
  /** One of several. `root` is the folder that it was found in, if it was not named. */
  | { kind: 'class'; root?: string };

/** A toolchain is looked for once, whatever the size of a class. */
const installations = new Map<string, Promise<Installed>>();

function toolsOf(tool: string, { locate }: Toolchain, context: Context): Promise<Installed> {
  const key = `${context.isConfined} ${tool}`;
  const tools = installations.get(key) ?? installed(tool, locate, context);
  installations.set(key, tools);
  tools.catch(() => installations.delete(key));
  return tools;
}

export async function openProgram(
  [file, ...args]: string[],
  origin: Origin,
  context: Context,
): Promise<Runnable> {
  const { say } = context;
  const shown = JSON.stringify(file);
  const toolchains = toolchainsOf(file);
  if (origin.kind === 'class') checkMember(file, origin.root, context);
  // A program on the PATH may have such a name, and a whole command may be in quotes.
  if (toolchains.length === 0 || !isFile(file)) return asItIs([file, ...args], origin, context);

  const { text, bytes } = readSource(file);
  const isScript = text.startsWith('#!') && !EXE && isExecutable(file);
  const toolOf = ({ tools }: Toolchain): string | undefined => tools.map(findProgram).find(Boolean);
  const toolchain = toolchains.find(toolOf);
  if (isScript && (!toolchain || origin.kind === 'command'))
    return asItIs([resolve(file), ...args], origin, context);
  if (!toolchain) {
    const tools = toolchains.flatMap((each) => each.tools);
    throw new CarpetError('BAD_INPUT', say.noTool(shown, toolchains[0].name, tools));
  }

  const needed = await toolchain.fileName?.(text);
  const home = dirname(resolve(file));
  const isAlone = origin.kind !== 'class';
  // What lies beside a file at the top of a class is its classmates'.
  const hasSiblings = isAlone || (!!origin.root && home !== resolve(origin.root));
  const importable = [...toolchain.extensions, ...(toolchain.headers ?? [])];
  const siblings = hasSiblings ? siblingsOf(text, home, importable, isAlone) : new Map();
  siblings.delete(basename(file));
  const source: SourceFile = {
    language: toolchain.name,
    text,
    name: needed ?? basename(file, extname(file)) + extname(file).toLowerCase(),
    file,
    toolchain,
    tools: await toolsOf(toolOf(toolchain) as string, toolchain, context),
    bytes: needed ? undefined : bytes,
    siblings: toolchain.name === 'C#' ? new Map() : siblings,
    packages: isAlone && toolchain.name === 'JavaScript' ? packagesFor(home) : undefined,
    standard: [],
    isOffLinux: process.platform !== 'linux',
  };
  const notes = (await toolchain.notes?.(text)) ?? [];
  return {
    source,
    notes: notes.map((note) => ({ ...note, basis: 'note' })),
    runtimeIn: (own) => ({
      prepare: async () => own.signal.throwIfAborted(),
      async compile(given) {
        if (!isScript || given !== text) return build(given, source, args, own);
        const folder = subfolder(own.folder);
        const path = place(text, source, folder);
        fs.chmodSync(path, 0o755);
        const launch = { words: [path, ...args], access: accessOf(source, folder) };
        return { run: runnerOf(launch, { ...own, folder }, doubting(file, false, own)) };
      },
    }),
  };
}

/** A pupil's file must be a source, and must not lead to a file of the teacher's. */
function checkMember(file: string, root: string | undefined, { say }: Context): void {
  const shown = JSON.stringify(file);
  if (!isFile(file)) throw new CarpetError('BAD_INPUT', say.noProgram(shown));
  if (toolchainsOf(file).length === 0) throw new CarpetError('BAD_INPUT', say.notSource(shown));
  const way = root && relative(fs.realpathSync(root), fs.realpathSync(file));
  if (way?.startsWith(`..${sep}`)) throw new CarpetError('BAD_INPUT', say.leadsOut(shown));
}

/** What cannot start, or may only be calling on the user's other files, gets no verdict when confined. */
const doubting =
  (file: string, isWrapper: boolean, { isConfined, say }: Context) =>
  ({ status, stderr }: Outcome): void => {
    if (!isConfined || !(isWrapper || UNSTARTED.includes(status as number))) return;
    const reason = stderr.trim().split('\n').at(-1) || `${status}`;
    throw new CarpetError(
      'BAD_INPUT',
      say.failsConfined(JSON.stringify(file), reason.slice(0, 200)),
    );
  };

/** An executable file is confined like any other. A command on the PATH, or after `--`, is the user's. */
function asItIs([name, ...args]: string[], origin: Origin, context: Context): Runnable {
  checkProgram(name, context.say);
  const isOwn = origin.kind === 'command' || !/[/\\]/.test(name);
  const isRunInPlace = isOwn || (origin.kind === 'alone' && !context.isConfined);
  const path = resolve(name);
  const launch = isRunInPlace
    ? { words: [name, ...args] }
    : { words: [path, ...args], access: { reads: [path] } };
  const check = isRunInPlace ? undefined : doubting(name, isScriptFile(path), context);
  return {
    notes: [],
    runtimeIn: (own) => ({
      prepare: async () => {},
      compile: async () => ({ run: runnerOf(launch, own, check) }),
    }),
  };
}
