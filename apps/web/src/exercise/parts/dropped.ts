// The files of a class, as a browser gives them.
import { classInZip, type Entry, isSkipped, isZip, type Messages } from '@carpet/exercise';

const entryOf = (file: File, path: string): Entry => ({
  path,
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

export const chosenEntries = (files: FileList): Entry[] =>
  Array.from(files, (file) => entryOf(file, file.webkitRelativePath || file.name));

async function walk(item: FileSystemEntry): Promise<Entry[]> {
  const path = item.fullPath.slice(1);
  if (item.isFile)
    return [
      entryOf(await new Promise((...ends) => (item as FileSystemFileEntry).file(...ends)), path),
    ];
  const entries = [entryOf(new File([], ''), `${path}/`)];
  const reader = (item as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // A folder's items come a hundred at a time.
    const items = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (items.length === 0) return entries;
    for (const each of items) if (!isSkipped(each.name)) entries.push(...(await walk(each)));
  }
}

/** It must be called while the drop is handled. */
export async function droppedEntries({ items, files }: DataTransfer): Promise<Entry[]> {
  const tops = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return tops.length > 0 ? (await Promise.all(tops.map(walk))).flat() : chosenEntries(files);
}

/** One folder or zip is the class, and its name goes before each file's. Of several, each is a pupil's. */
export async function classOf(
  entries: Entry[],
  say: Messages,
): Promise<{ prefix: string; entries: Entry[] }> {
  const [top, other] = new Set(entries.map(({ path }) => path.split('/')[0]));
  const prefix = `${top}/`;
  if (!top || other) return { prefix: '', entries };
  if (entries[0].path === top)
    return isZip(top)
      ? { prefix, entries: await classInZip(entries[0], say) }
      : { prefix: '', entries };
  const inside = entries.map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
  return { prefix, entries: inside.filter(({ path }) => path) };
}
