// The files beside a program that it may import. Only copies of those are put within its reach.
import fs from 'node:fs';
import { extname, join, parse } from 'node:path';
import { isFile, isFolder } from './programs.js';

/** What an import of a folder means. */
const INDEXES = ['__init__', 'index', 'mod'];
const MOST_FILES = 200;
const MOST_BYTES = 2 ** 22;

/**
 * Each source file under `home` whose path is named by the program, or by another such file. That is
 * more than it imports, in any language, and an unused copy does no harm.
 */
export function siblingsOf(
  text: string,
  home: string,
  extensions: string[],
  followsLinks: boolean,
): Map<string, Buffer> {
  const found = new Map<string, Buffer>();
  const wordsOf = (source: string): string[] => source.match(/[\p{L}\p{M}\d_]+/gu) ?? [];
  const words = new Set([...wordsOf(text), ...INDEXES]);

  function visit(folder: string): void {
    for (const entry of fs.readdirSync(join(home, folder), { withFileTypes: true })) {
      const name = join(folder, entry.name);
      const path = join(home, name);
      const isNamed = wordsOf(parse(name).name).every((word) => words.has(word));
      if (!isNamed || entry.name.startsWith('.') || found.has(name)) continue;
      if (found.size >= MOST_FILES || (entry.isSymbolicLink() && !followsLinks)) continue;
      try {
        if (entry.isDirectory() && entry.name !== 'node_modules') visit(name);
        const isSource = extensions.includes(extname(name).toLowerCase()) && isFile(path);
        if (!isSource || fs.statSync(path).size > MOST_BYTES) continue;
        found.set(name, fs.readFileSync(path));
        for (const word of wordsOf(`${found.get(name)}`)) words.add(word);
      } catch {
        // The program could not have read it either.
      }
    }
  }

  for (let known = 0; words.size > known; ) {
    known = words.size;
    visit('');
  }
  return found;
}

/** The packages that Node would find for a file in this folder. */
export function packagesFor(home: string): string | undefined {
  const own = join(home, 'node_modules');
  if (isFolder(own)) return fs.realpathSync(own);
  return home === parse(home).root ? undefined : packagesFor(join(home, '..'));
}
