// A zip as entries. Nothing is unpacked until it is read.
import { CarpetError } from '@carpet/core';
import { type UnzipFileInfo, unzipSync, ZipPassThrough } from 'fflate/browser';
import type { Messages } from '../words/en.js';
import { visible } from '../words/passage.js';
import type { Entry } from './entry.js';

const MOST_ENTRIES = 10_000;
const MOST_MEGABYTES = 500;
const RECORD = 0x02014b50;
const FLAGS = { encrypted: 1, utf8: 0x800 };

/** What the library does not tell of each entry. The directory's records are the last in the file. */
function recordsOf(bytes: Uint8Array, count: number): { flags: number; crc: number }[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const records = [];
  for (let at = bytes.length - 46; at >= 0 && records.length < count; at--)
    if (view.getUint32(at, true) === RECORD)
      records.push({ flags: view.getUint16(at + 8, true), crc: view.getInt32(at + 16, true) });
  return records.reverse();
}

function crcOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc | 0;
}

/** Without the flag, a name is in its maker's encoding: UTF-8 from a Mac, and CP949 from Korean Windows. */
function nameOf(name: string, flags: number, { zipNames }: Messages): string {
  if (flags & FLAGS.utf8) return name;
  const bytes = Uint8Array.from(name, (each) => each.charCodeAt(0));
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? new TextDecoder(zipNames).decode(bytes) : text;
}

export async function entriesOfZip(zip: Entry, say: Messages): Promise<Entry[]> {
  const shown = JSON.stringify(visible(zip.path));
  const refuse = (message: string): never => {
    throw new CarpetError('BAD_INPUT', message);
  };
  const tooLarge = (): never => refuse(say.class.largeZip(shown, MOST_ENTRIES, MOST_MEGABYTES));
  if (zip.size > MOST_MEGABYTES * 2 ** 20) tooLarge();
  const bytes = await zip.read();
  function unzip(filter: (info: UnzipFileInfo) => boolean): Uint8Array[] {
    try {
      return Object.values(unzipSync(bytes, { filter }));
    } catch (error) {
      if (error instanceof CarpetError) throw error;
      return refuse(say.class.damaged(shown));
    }
  }

  const infos: UnzipFileInfo[] = [];
  let unpacked = 0;
  unzip((info) => {
    unpacked += info.originalSize;
    return (infos.push(info) > MOST_ENTRIES || unpacked > MOST_MEGABYTES * 2 ** 20) && tooLarge();
  });
  const records = recordsOf(bytes, infos.length);
  if (records.length < infos.length) refuse(say.class.damaged(shown));
  if (records.some(({ flags }) => flags & FLAGS.encrypted)) refuse(say.class.encrypted(shown));

  return infos.map(({ name, size, originalSize }, index): Entry => {
    const path = nameOf(name, records[index].flags, say)
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '');
    if (/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(path))
      refuse(say.class.climbs(shown, JSON.stringify(visible(path))));
    async function read(): Promise<Uint8Array> {
      // A size that lies would keep the library unpacking long after its room is full.
      if (size > 2 * originalSize + 1024) refuse(say.class.damaged(shown));
      let at = 0;
      const [content] = unzip(() => at++ === index);
      return content && crcOf(content) === records[index].crc
        ? content
        : refuse(say.class.damaged(shown));
    }
    return { path, size: originalSize, read };
  });
}
