// The source files in a folder of submissions.
import fs from 'node:fs';
import { join } from 'node:path';
import { isFolder } from './programs.js';
import { toolchainsOf } from './toolchains.js';

export interface Listing {
  /** A folder that cannot be read is among them, so that it gets a row. */
  files: string[];
  /** For a file that was found in a folder, that folder. */
  roots: Map<string, string>;
  others: number;
}

/** Files stay as they are given. A folder gives its own, in order of path, and no link to a folder is followed. */
export function listed(paths: string[]): Listing {
  const listing: Listing = { files: [], roots: new Map(), others: 0 };
  function walk(folder: string, root: string): void {
    let entries: fs.Dirent[];
    try {
      entries = fs.readdirSync(folder, { withFileTypes: true });
    } catch {
      listing.files.push(folder);
      return;
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [path, isHidden] = [join(folder, entry.name), entry.name.startsWith('.')];
      if (entry.isDirectory()) {
        if (!isHidden && entry.name !== 'node_modules') walk(path, root);
      } else if (!isHidden && toolchainsOf(path).length > 0) {
        listing.files.push(path);
        listing.roots.set(path, root);
      } else listing.others++;
    }
  }
  for (const path of paths) {
    if (isFolder(path)) walk(path, path);
    else listing.files.push(path);
  }
  return listing;
}
