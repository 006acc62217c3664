import { CarpetError } from '@carpet/core';

/** Enough bytes to tell the encoding. */
const HEAD_BYTES = 64;

/** Bytes as text: UTF-8 or UTF-16, less a BOM. With `exact`, it is UTF-8 and nothing is dropped. */
export function* decode(chunks: Iterable<Uint8Array>, exact = false): Generator<string> {
  const open = (head: Uint8Array): TextDecoder =>
    new TextDecoder(exact ? 'utf-8' : encodingOf(head.subarray(0, HEAD_BYTES)), {
      ignoreBOM: exact,
    });
  let head: Uint8Array = new Uint8Array();
  let decoder: TextDecoder | undefined;
  for (const chunk of chunks) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      head = head.length > 0 ? Uint8Array.from([...head, ...chunk]) : chunk;
      if (head.length < HEAD_BYTES) continue;
      decoder = open(head);
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : open(head).decode(head);
}

function encodingOf(head: Uint8Array): string {
  const start = Array.from(head.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
  if (start === 'fffe0000' || start === '0000feff') {
    throw new CarpetError('BAD_INPUT', 'the input is UTF-32. Save it as UTF-8 or UTF-16.');
  }
  // Without a BOM, UTF-16 shows itself by a zero in every second byte, and only there.
  const zerosAt = (parity: number): boolean =>
    head.length % 2 === 0 && head.every((byte, i) => (byte === 0) === (i % 2 === parity));
  if (start.startsWith('fffe') || zerosAt(1)) return 'utf-16le';
  if (start.startsWith('feff') || zerosAt(0)) return 'utf-16be';
  return 'utf-8';
}
