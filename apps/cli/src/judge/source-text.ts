// A source's text. Python lets a file declare its encoding, and that is believed; none is guessed.
import { textOf } from '@carpet/exercise';
import { readAll } from '../io/read.js';

const DECLARATION = /^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** `bytes` is the file as it was saved, unless that is UTF-16, which no compiler reads. */
export function sourceOf(bytes: Uint8Array): { text: string; bytes?: Uint8Array } {
  const text = textOf(bytes);
  const name = DECLARATION.exec(text)?.[2]
    .toLowerCase()
    .replace(/^(cp|ms)/, 'windows-')
    .replace('euc_', 'euc-');
  const isDeclared = name && !name.startsWith('utf') && text.includes('\ufffd');
  return {
    text: ((isDeclared && decoderOf(name)?.decode(bytes)) || text).replace(/\r\n?/g, '\n'),
    bytes: bytes.subarray(0, 64).includes(0) ? undefined : bytes,
  };
}

export const readSource = (file: string): ReturnType<typeof sourceOf> =>
  sourceOf(readAll(file, 2 ** 24, 'a source file of up to 16 MiB'));

function decoderOf(name: string): InstanceType<typeof TextDecoder> | undefined {
  try {
    return new TextDecoder(name);
  } catch {
    return undefined;
  }
}

/** The text for a copy, which is saved as UTF-8. */
export const declaringUtf8 = (text: string): string => text.replace(DECLARATION, '$1utf-8');
