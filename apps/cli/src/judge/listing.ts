// The files of a class, as they lie on the disk.
import fs from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { CarpetError } from '@carpet/core';
import {
  classInZip,
  ENVIRONMENT,
  type Entry,
  isSkipped,
  isZip,
  type Messages,
  type Work,
  worksOf,
} from '@carpet/exercise';
import { noteInput } from '../io/inputs.js';
import { isFile, isFolder } from './programs.js';

/** A file that was found under `root` must not lead to one of the teacher's. */
function entryOf(file: string, path: string, say: Messages, root?: string): Entry {
  noteInput(file);
  return {
    path,
    size: isFile(file) ? fs.statSync(file).size : 0,
    async read() {
      const shown = JSON.stringify(file);
      if (!isFile(file)) throw new CarpetError('BAD_INPUT', say.noProgram(shown));
      const way = root && relative(fs.realpathSync(root), fs.realpathSync(file));
      if (way?.startsWith(`..${sep}`)) throw new CarpetError('BAD_INPUT', say.leadsOut(shown));
      return fs.readFileSync(file);
    },
  };
}

/** No link to a folder is followed. `ours` are the run's own files, such as its CSV. */
function* walk(
  folder: string,
  prefix: string,
  ours: string[],
  say: Messages,
  root = folder,
): Generator<Entry> {
  let names: fs.Dirent[];
  try {
    names = fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (!prefix) throw new CarpetError('BAD_INPUT', (error as Error).message);
    return yield { ...entryOf(folder, prefix, say), problem: (error as Error).message };
  }
  if (prefix && names.some(({ name }) => ENVIRONMENT.test(name))) return;
  if (prefix) yield entryOf(folder, prefix, say);
  for (const each of names) {
    const file = join(folder, each.name);
    const path = prefix + each.name + (each.isDirectory() ? '/' : '');
    if (isSkipped(path) || ours.includes(resolve(file))) continue;
    // What lies in one pupil's folder must not lead to another's.
    if (each.isDirectory()) yield* walk(file, path, ours, say, prefix ? root : file);
    else yield entryOf(file, path, say, root);
  }
}

const under = (folder: string, works: Work[]): Work[] =>
  works.map((work) => ({ ...work, file: join(folder, work.file) }));

/** One folder or zip is a class. Of several names, each is a pupil's. */
export async function worksIn(paths: string[], ours: string[], say: Messages): Promise<Work[]> {
  const [first] = paths;
  if (paths.length === 1) {
    const entries =
      isZip(first) && !isFolder(first)
        ? await classInZip(entryOf(first, first, say), say)
        : [...walk(first, '', ours, say)];
    return under(first, await worksOf(entries, say));
  }
  const works: Work[] = [];
  for (const path of paths) {
    const name = basename(resolve(path));
    const entries = isFolder(path)
      ? [...walk(path, `${name}/`, ours, say)]
      : [entryOf(path, name, say)];
    const home = basename(path) === name ? dirname(path) : join(path, '..');
    const own = under(home, await worksOf(entries, say));
    // Pupils' files often have one name, in a folder each.
    const isTaken = paths.filter((other) => basename(other) === name).length > 1;
    works.push(...own.map((work) => (isTaken ? { ...work, pupil: path } : work)));
  }
  return works;
}
