// A file of a class, wherever it lies: on a disk, in a browser, or in a zip.

export interface Entry {
  /** From the class's folder, with `/` between its parts. An empty folder's ends in `/`. */
  path: string;
  size: number;
  /** Why a folder could not be listed. */
  problem?: string;
  /** It throws, with the reason, if the file cannot be read. */
  read(): Promise<Uint8Array>;
}

/** What no pupil wrote. */
const JUNK =
  /^(\..*|node_modules|__MACOSX|__pycache__|site-packages|venv|thumbs\.db|desktop\.ini)$/i;
/** At the top of a class, these may be a pupil's name. */
const BUILT = /^(build|out|bin|obj|target|dist|debug|release|x64|cmake-build-.*|CMakeFiles)$/i;
/** What shows that a folder is a Python environment. */
export const ENVIRONMENT = /^(pyvenv\.cfg|conda-meta)$/;

export const isSkipped = (path: string): boolean =>
  path
    .split('/')
    .some(
      (name, depth, all) =>
        JUNK.test(name) || (depth > 0 && depth < all.length - 1 && BUILT.test(name)),
    );

export function withoutSkipped(entries: Entry[]): Entry[] {
  const environments = new Set(
    entries.flatMap(({ path }) => {
      const names = path.split('/');
      const depth = names.findIndex((name) => ENVIRONMENT.test(name));
      return depth > 0 ? `${names.slice(0, depth).join('/')}/` : [];
    }),
  );
  return entries.flatMap((entry) => {
    const [top] = entry.path.split('/');
    if (isSkipped(top) || environments.has(`${top}/`)) return [];
    const isKept =
      !isSkipped(entry.path) && ![...environments].some((folder) => entry.path.startsWith(folder));
    // A pupil who sent nothing else still has a row.
    return isKept ? entry : { ...entry, path: `${top}/` };
  });
}
