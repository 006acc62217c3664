// A solution as the command is given it: a source file, which gets a toolchain, or any command.
import fs from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { CarpetError } from '@carpet/core';
import type { Built, Cause, Messages, Runner, Runtime, Submission } from '@carpet/exercise';
import { execute, type Launch, type Limits } from './execute.js';
import { checkRoom, subfolder } from './folder.js';
import { checkProgram, EXE, findProgram, isExecutable, isFile } from './programs.js';
import { declaringUtf8, readSource } from './source-text.js';
import { compilingEnv, type Toolchain, toolchainsOf } from './toolchains.js';

export const COMPILING = { seconds: 120, megabytes: 8192, outputBytes: 2 ** 24 };

/** Where, and within what, a program is built and run. */
export interface Workshop extends Pick<Limits, 'folder' | 'signal' | 'megabytes' | 'seconds'> {
  say: Messages;
}

export interface SourceFile extends Submission {
  /** As it was given. */
  file: string;
  /** The compiler or interpreter, and the flags of the standard that suits, once it is compiled. */
  tool: string;
  standard: string[];
  /** Whether its toolchain needs a copy, under its `name`. */
  isCopied: boolean;
}

export interface Solution {
  source?: SourceFile;
  /** What an online judge would refuse, or why the compiler has. */
  notes: Cause[];
  runtimeIn(shop: Workshop): Runtime;
}

export async function openSolution([file, ...args]: string[], say: Messages): Promise<Solution> {
  const toolchains = toolchainsOf(file);
  // A program on the PATH may have such a name, and a whole command may be in quotes.
  if (toolchains.length === 0 || !isFile(file))
    return { notes: [], runtimeIn: (shop) => asItIs([file, ...args], shop) };

  const text = readSource(file);
  const isScript = text.startsWith('#!') && !EXE && isExecutable(file);
  const toolOf = ({ tools }: Toolchain): string | undefined => tools.map(findProgram).find(Boolean);
  const toolchain = toolchains.find(toolOf);
  if (!toolchain && isScript)
    return { notes: [], runtimeIn: (shop) => asItIs([resolve(file), ...args], shop) };
  if (!toolchain) {
    const tools = toolchains.flatMap((each) => each.tools);
    throw new CarpetError('BAD_INPUT', say.noTool(JSON.stringify(file), toolchains[0].name, tools));
  }

  const needed = await toolchain.fileName?.(text, file);
  const name = needed ?? basename(file, extname(file)) + extname(file).toLowerCase();
  const isCopied = !!needed || name !== basename(file);
  const tool = toolOf(toolchain) as string;
  const source = {
    language: toolchain.name,
    text,
    name,
    file,
    tool,
    standard: [],
    isCopied,
    isOffLinux: process.platform !== 'linux',
  };
  const notes = (await toolchain.notes?.(text)) ?? [];
  return {
    source,
    notes: notes.map((note) => ({ ...note, basis: 'note' })),
    runtimeIn: (shop) => ({
      prepare: async () => shop.signal.throwIfAborted(),
      compile: (given) =>
        isScript && given === text
          ? asItIs([resolve(file), ...args], shop).compile(given)
          : compile(given, source, toolchain, args, { ...shop, folder: subfolder(shop.folder) }),
    }),
  };
}

const asItIs = (words: string[], shop: Workshop): Runtime => ({
  prepare: async () => checkProgram(words[0], shop.say),
  compile: async () => ({ run: runnerOf({ words }, shop) }),
});

function runnerOf(launch: Launch, shop: Workshop): Runner {
  return async ({ input, picture }, outputBytes) => {
    const outcome = await execute(launch, `${input}\n`, { ...shop, outputBytes });
    // A JVM keeps to the limit by itself.
    if (outcome.status !== 0 && /OutOfMemoryError: Java heap/.test(outcome.stderr))
      outcome.exceeded ??= 'memory limit';
    // Every right answer is longer than that.
    if (outcome.status !== 0 || outcome.output.length < picture.width * picture.height)
      checkRoom(shop.folder);
    return outcome;
  };
}

/** The file itself is used if it will do. Otherwise, and for any other text, a copy is. */
function placeOf(text: string, source: SourceFile, folder: string): string {
  const isUtf16 = fs.readFileSync(source.file).subarray(0, 64).includes(0);
  if (text === source.text && !isUtf16 && !source.isCopied) return resolve(source.file);
  const path = join(source.isCopied ? folder : subfolder(folder), source.name);
  fs.writeFileSync(path, declaringUtf8(text));
  if (!source.isCopied) linkSiblings(source.file, dirname(path));
  return path;
}

/** So that a copy can import what the file can. */
function linkSiblings(file: string, folder: string): void {
  const home = dirname(resolve(file));
  for (const name of fs.readdirSync(home)) {
    try {
      fs.symlinkSync(join(home, name), join(folder, name));
    } catch {
      // It is the copy's own name, or Windows allows this user no links.
    }
  }
}

async function compile(
  text: string,
  source: SourceFile,
  toolchain: Toolchain,
  args: string[],
  shop: Workshop,
): Promise<Built> {
  const [{ folder, say }, { env, standards = [''] }, { tool }] = [shop, toolchain, source];
  const path = placeOf(text, source, folder);
  const parts = { path, text, folder, program: join(folder, `solution${EXE}`) };
  const run = (words: string[]) =>
    execute({ words: [tool, ...words], env: { ...compilingEnv(folder), ...env } }, '', {
      ...shop,
      ...COMPILING,
    });
  const learn = (found: Partial<SourceFile>): void => {
    if (text === source.text) Object.assign(source, found);
  };

  const failures: string[] = [];
  for (const standard of standards.map((flag) => (flag ? [flag] : []))) {
    const { status, stderr, output, exceeded } = await run([
      ...standard,
      ...toolchain.compile(parts),
    ]);
    if (exceeded) return { errors: say.compilerStopped };
    if (status !== 0) {
      failures.push(
        (stderr.trim() || `${Buffer.from(output)}`).replaceAll(path, () => source.file),
      );
      continue;
    }
    const own = (toolchain.namesItself && `${Buffer.from(output)}`) || tool;
    const words = [...(await toolchain.run(parts, own, shop.megabytes)), ...args];
    checkProgram(words[0], say);
    learn({ tool: own, standard });
    // Judges run programs from the root, where this path leads to the input too.
    const cwd = /['"`](\.\/)?dev\/stdin/.test(text) ? folder : undefined;
    return { run: runnerOf({ words, env, cwd }, shop) };
  }

  // Neither a full disk nor a stand-in with no toolchain, as rustup and macOS leave, is the program's fault.
  checkRoom(folder);
  if (/No space left on device/.test(failures[0]))
    throw Object.assign(new Error(failures[0]), { code: 'ENOSPC' });
  const probe = await run([toolchain.version ?? '--version']);
  if (probe.status !== 0)
    throw new CarpetError('BAD_INPUT', say.brokenTool(tool, probe.stderr.trim().split('\n')[0]));
  // The standard that it was written for finds the least wrong with it.
  const faults = (errors: string): number =>
    errors.includes(basename(source.file)) ? errors.split('error').length : Infinity;
  const errors = failures.reduce((least, each) => (faults(each) < faults(least) ? each : least));
  learn({ standard: [standards[failures.indexOf(errors)]].filter(Boolean) });
  return { errors };
}
