// The page's links, which are a stored format, described in docs/exercise.md: old ones must always open.
import { type Pattern, parsePattern, patterns } from '@carpet/core';
import { doubtAbout, fieldsOf, patternText, refuse, switchOf } from '@carpet/core/internal';

const KEYS = ['pattern', 'filled', 'empty', 'input', 'examples', 'language', 'code'];
const LANGUAGE_KEYS = ['python', 'javascript', 'c', 'cpp'];
/** Room for the largest pattern and the longest program. */
const MOST_CHARACTERS = 250_000;
export const MOST_CODE_BYTES = 100 * 1024;
/** Deflate can make a thousand bytes of one, so a link is unpacked so many at a time. */
const SIP_BYTES = 256;

/** A task, as a teacher sets it. */
export interface TaskSpec {
  pattern: Pattern;
  filled: string;
  empty: string;
  input: 'size' | 'depth';
  hasExamples: boolean;
}

export const USUAL: TaskSpec = {
  pattern: patterns.carpet,
  filled: '*',
  empty: ' ',
  input: 'size',
  hasExamples: true,
};

export interface Shared {
  spec: TaskSpec;
  language?: string;
  code?: string;
}

export async function readLink(fragment: string): Promise<Shared & { problems: string[] }> {
  const { given, read, problems } = fieldsOf(fragment, KEYS, MOST_CHARACTERS);
  const oneOf = <T extends string>(key: string, words: T[]): T | undefined =>
    read(
      key,
      (text) =>
        words.find((word) => word === text.toLowerCase()) ??
        refuse(key, text, `one of ${words.join(', ')}`),
    );
  const pattern = read('pattern', (text) => {
    const rows = parsePattern(text);
    const doubt = doubtAbout(text, rows);
    if (doubt) problems.push(doubt);
    return rows.length === rows[0].length
      ? rows
      : refuse('pattern', text, `as many rows as columns, not ${rows[0].length} × ${rows.length}`);
  });
  const [filled = USUAL.filled, empty = USUAL.empty] = ['filled', 'empty'].map((key) =>
    read(key, (text) =>
      /^[^\p{C}\p{M}\p{Zl}\p{Zp}]$/u.test(text) ? text : refuse(key, text, 'one character'),
    ),
  );
  if (filled === empty) problems.push('filled and empty are the same character. Give two.');
  const spec: TaskSpec = {
    ...USUAL,
    ...(pattern && { pattern }),
    ...(filled !== empty && { filled, empty }),
    input: oneOf('input', ['size', 'depth']) ?? USUAL.input,
    hasExamples: read('examples', (text) => switchOf('examples', text)) ?? true,
  };
  const language = oneOf('language', LANGUAGE_KEYS);
  const code =
    given.code === undefined
      ? undefined
      : await unpacked(given.code).catch(({ message }) => void problems.push(message));
  return { spec, language, code, problems };
}

/** The fields that say what the task is. It is empty for the usual one. */
export function taskFields({ pattern, filled, empty, input }: TaskSpec): string[] {
  const fields = { pattern: patternText(pattern), filled, empty, input };
  const usual = { ...USUAL, pattern: patternText(USUAL.pattern) };
  // Chat programs drop a last `.` or `*` from a link, so a character is always escaped.
  const escaped = (text: string): string =>
    Array.from(
      new TextEncoder().encode(text),
      (byte) => `%${byte.toString(16).toUpperCase()}`,
    ).join('');
  return (Object.keys(fields) as (keyof typeof fields)[])
    .filter((key) => fields[key] !== usual[key])
    .map(
      (key) => `${key}=${key === 'filled' || key === 'empty' ? escaped(fields[key]) : fields[key]}`,
    );
}

/** The fragment, with its `#`. */
export async function writeLink({ spec, language, code }: Shared): Promise<string> {
  const rest = [
    !spec.hasExamples && 'examples=0',
    language && `language=${language}`,
    code !== undefined && `code=${await packed(code)}`,
  ];
  return `#${[...taskFields(spec), ...rest.filter(Boolean)].join('&')}`;
}

async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpacked(code: string): Promise<string> {
  let [text, size, isWhole] = ['', 0, false];
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
      each.charCodeAt(0),
    );
    let at = 0;
    const sips = new ReadableStream<BufferSource>({
      pull(stream) {
        if (at >= bytes.length) return stream.close();
        stream.enqueue(bytes.slice(at, at + SIP_BYTES));
        at += SIP_BYTES;
      },
    });
    const reader = sips.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
    const decoder = new TextDecoder('utf-8', { fatal: true });
    while (!isWhole && size <= MOST_CODE_BYTES) {
      const { value, done } = await reader.read();
      text += decoder.decode(value, { stream: !done });
      [size, isWhole] = [size + (value?.length ?? 0), done && bytes.length > 0];
      if (done) break;
    }
    await reader.cancel();
  } catch {
    // However it is broken, the advice is the same.
  }
  if (size > MOST_CODE_BYTES)
    throw new Error('code unpacks to more than the limit of 100 KB. Send the file itself.');
  if (!isWhole) throw new Error('code is cut off or mistyped. Ask for the whole link again.');
  return text;
}
