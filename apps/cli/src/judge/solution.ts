import fs from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { CarpetError } from '@carpet/core';
import type { Cause, Messages, Submission } from '@carpet/exercise';
import { readText } from '../io/read.js';
import { execute, type Launch, type Limits } from './execute.js';
import { checkRoom } from './folder.js';
import { type Language, languagesOf } from './toolchains.js';
import { checkProgram, EXE, findProgram, isExecutable, isFile } from './programs.js';

export const COMPILING = { seconds: 120, megabytes: 8192, outputBytes: 2 ** 24 };

/** Where, and within what, a program is built. */
export interface Workshop extends Pick<Limits, 'folder' | 'signal' | 'megabytes'> {
  say: Messages;
}

/** The command that runs a solution, or else what its compiler said against it. */
export interface Compiled {
  launch?: Launch;
  errors?: string;
  /** These are known only for a source file. */
  source?: Submission & { tool: string; standard: string[] };
  notes: Cause[];
}

/** Compiles a source file, once. Any other command is run as it is. */
export async function compile([file, ...args]: string[], shop: Workshop): Promise<Compiled> {
  const { folder, say } = shop;
  const languages = languagesOf(file);
  // A program on the PATH may have such a name, and a whole command may be in quotes.
  if (languages.length === 0 || !isFile(file)) {
    checkProgram(file, say);
    return { launch: { words: [file, ...args] }, notes: [] };
  }
  const text = readText(file, 2 ** 24, 'a source file of up to 16 MiB');
  const [language, tool] = toolOf(languages, file, say, text);
  const extension = extname(file).toLowerCase();
  const isUtf16 = fs.readFileSync(file).subarray(0, 64).includes(0);
  const copy =
    language.fileName?.(text, file) ??
    (isUtf16 || extension !== extname(file) ? basename(file, extname(file)) + extension : '');
  const path = copy ? join(folder, copy) : resolve(file);
  if (copy) fs.writeFileSync(path, text);

  const { env, standards = [''] } = language;
  const source = {
    language: language.name,
    text: text.replace(/\r\n?/g, '\n'),
    name: basename(path),
    tool,
    standard: [],
  };
  const notes = (language.notes?.(text) ?? []).map((note): Cause => ({ ...note, basis: 'note' }));
  if (isScript(file, text))
    return {
      launch: { words: [resolve(file), ...args] },
      source: tool ? source : undefined,
      notes,
    };

  const parts = { path, text, folder, program: join(folder, `solution${EXE}`) };
  const run = (words: string[]) =>
    execute({ words: [tool, ...words], env }, '', { ...shop, ...COMPILING });
  const failures: string[] = [];
  for (const standard of standards.map((flag) => (flag ? [flag] : []))) {
    const { status, stderr, output, exceeded } = await run([
      ...standard,
      ...language.compile(parts),
    ]);
    if (exceeded) return { errors: say.compilerStopped, notes };
    if (status !== 0)
      failures.push((stderr.trim() || `${Buffer.from(output)}`).replaceAll(path, () => file));
    else {
      const own = (language.namesItself && `${Buffer.from(output)}`) || tool;
      const words = [...language.run(parts, own, shop.megabytes), ...args];
      checkProgram(words[0], say);
      // Judges run programs from the root, where this path leads to the input too.
      const cwd = /['"`](\.\/)?dev\/stdin/.test(text) ? folder : undefined;
      return {
        launch: { words, env, cwd },
        source: { ...source, tool: own, standard },
        notes: notes.filter(({ kind }) => kind !== 'cpp'),
      };
    }
  }

  // Neither a full disk nor a stand-in with no toolchain, as rustup and macOS leave, is the program's fault.
  checkRoom(folder);
  if (/No space left on device/.test(failures[0]))
    throw Object.assign(new Error(failures[0]), { code: 'ENOSPC' });
  const probe = await run([language.version ?? '--version']);
  if (probe.status !== 0)
    throw new CarpetError('BAD_INPUT', say.brokenTool(tool, probe.stderr.trim().split('\n')[0]));
  // The standard that it was written for finds the least wrong with it.
  const faults = (errors: string): number =>
    errors.includes(basename(file)) ? errors.split('error').length : Infinity;
  const errors = failures.reduce((least, each) => (faults(each) < faults(least) ? each : least));
  return {
    errors,
    source: {
      ...source,
      name: basename(file),
      standard: [standards[failures.indexOf(errors)]].filter(Boolean),
    },
    notes,
  };
}

const isScript = (file: string, text: string): boolean =>
  text.startsWith('#!') && !EXE && isExecutable(file);

/** A script that names its own interpreter needs no tool of ours, and may get none. */
function toolOf(
  languages: Language[],
  file: string,
  say: Messages,
  text: string,
): [Language, string] {
  for (const language of languages) {
    const tool = language.tools.map(findProgram).find(Boolean);
    if (tool) return [language, tool];
  }
  if (isScript(file, text)) return [languages[0], ''];
  const tools = languages.flatMap((language) => language.tools);
  throw new CarpetError('BAD_INPUT', say.noTool(JSON.stringify(file), languages[0].name, tools));
}
