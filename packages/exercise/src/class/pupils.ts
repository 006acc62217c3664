// Who the pupils are, and what each has sent.
import { textOf } from '../answer/decode.js';
import {
  baseNameOf,
  extensionOf,
  HEADERS,
  type Helpers,
  type LanguageName,
  languageOf,
  programsAmong,
  stemOf,
} from '../source/files.js';
import type { Messages } from '../words/en.js';
import { visible } from '../words/passage.js';
import { type Entry, withoutSkipped } from './entry.js';
import { entriesOfZip } from './zip.js';

const MOODLE = /_(\d+)_assignsubmission_(file|onlinetext)_?/;
/** Of one pupil. */
const MOST_SOURCES = 200;
const MOST_BYTES = 2 ** 22;

export interface Sent {
  language: LanguageName;
  text: string;
  bytes: Uint8Array;
  helpers: Helpers;
}

/** One row of a class: a program, or the reason why a pupil has none. */
export type Work = { pupil: string; file: string } & ({ sent: Sent } | { refusal: string });

export const isZip = (path: string): boolean => extensionOf(path) === '.zip';
const isSource = (path: string): boolean =>
  !!languageOf(path) || HEADERS.includes(extensionOf(path));
const topOf = (path: string): string => path.split('/')[0];

/** A class in a zip. One that was made of the class's own folder has that folder around all the rest. */
export async function classInZip(zip: Entry, say: Messages): Promise<Entry[]> {
  const entries = await entriesOfZip(zip, say);
  const [top, other] = new Set(withoutSkipped(entries).map(({ path }) => topOf(path)));
  if (!top || other || MOODLE.test(top) || entries.some(({ path }) => path === top)) return entries;
  return entries.flatMap((entry) =>
    entry.path.startsWith(`${top}/`) && entry.path !== `${top}/`
      ? { ...entry, path: entry.path.slice(top.length + 1) }
      : [],
  );
}

/** Why these files, of which none is a program, are not judged. */
function reasonFor(entries: Entry[], { class: say }: Messages): string {
  const names = entries.map(({ path }) => visible(baseNameOf(path))).filter(Boolean);
  const renamed = names.find((name) => extensionOf(name) === '.txt' && languageOf(stemOf(name)));
  const notebook = names.find((name) => extensionOf(name) === '.ipynb');
  const archive = names.find((name) => /\.(rar|7z|tar|gz|egg|alz|zip)$/i.test(name));
  if (renamed) return say.renamed(renamed, stemOf(renamed));
  if (notebook) return say.notebook(notebook);
  if (archive) return say.archive(archive);
  if (entries.some(({ path }) => MOODLE.exec(path)?.[2] === 'onlinetext')) return say.typed;
  return names.length > 0 ? say.noProgram(names.slice(0, 3).join(', ')) : say.nothing;
}

async function worksOfPupil(pupil: string, given: Entry[], say: Messages): Promise<Work[]> {
  const works: Work[] = [];
  const refuse =
    (file: string) =>
    (error: Error): never[] => {
      works.push({ pupil, file, refusal: visible(error.message) });
      return [];
    };
  const unzipped: Entry[] = [];
  for (const entry of given) {
    if (entry.problem) refuse(entry.path)(new Error(entry.problem));
    const inside = isZip(entry.path) && (await entriesOfZip(entry, say).catch(refuse(entry.path)));
    unzipped.push(
      ...(inside
        ? inside.map((each) => ({ ...each, path: `${entry.path}/${each.path}` }))
        : [entry]),
    );
  }
  const entries = withoutSkipped(unzipped);
  const file = topOf(given[0].path);
  const wanted = entries.filter(({ path }) => isSource(path));
  if (wanted.length > MOST_SOURCES || wanted.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    return [{ pupil, file, refusal: say.class.tooMuch(MOST_SOURCES, MOST_BYTES / 2 ** 20) }];

  const read = wanted.map(({ path, read }) =>
    read().then(
      (bytes) => [{ path, bytes, text: textOf(bytes).replace(/\r\n?/g, '\n') }],
      refuse(path),
    ),
  );
  for (const [{ path, ...source }, helpers] of await programsAmong(
    (await Promise.all(read)).flat(),
  ))
    works.push({
      pupil,
      file: path,
      sent: { ...source, helpers, language: languageOf(path) as LanguageName },
    });
  if (works.length === 0) return [{ pupil, file, refusal: reasonFor(entries, say) }];
  return works.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** The rows of a class, in the order of its entries' names. Each entry at its top is a pupil's. */
export async function worksOf(all: Entry[], say: Messages): Promise<Work[]> {
  const pupils = new Map<string, { name: string; entries: Entry[] }>();
  for (const entry of withoutSkipped(all).sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const top = topOf(entry.path);
    const moodle = MOODLE.exec(top);
    const id = moodle?.[1];
    const whole = top === entry.path ? top.replace(/(\.[a-z+]+)?\.txt$|\.[^.]+$/i, '') : top;
    // A Mac spells Korean names in parts.
    const name = (moodle?.index ? top.slice(0, moodle.index) : whole).normalize();
    const pupil = pupils.get(`${name} ${id}`) ?? { name, entries: [] };
    pupils.set(`${name} ${id}`, pupil);
    pupil.entries.push(entry);
  }
  const works: Work[] = [];
  const taken = new Set<string>();
  for (const { name, entries } of pupils.values()) {
    // Two pupils may have one name, and each needs a file of feedback.
    let pupil = name;
    for (let count = 2; taken.has(pupil.toLowerCase()); count++) pupil = `${name} (${count})`;
    taken.add(pupil.toLowerCase());
    works.push(...(await worksOfPupil(pupil, entries, say)));
  }
  return works;
}
