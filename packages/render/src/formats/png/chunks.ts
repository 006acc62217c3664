import { BLACK, mix, WHITE } from '../../options/color.js';
import { zlib } from '../../output/node.js';
import type { Image } from '../../pixels/image.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [GREY, PALETTE] = [0, 3];

export function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A PNG chunk around these pieces, which are not copied. */
export function chunk(type: string, pieces: Uint8Array[]): Uint8Array[] {
  const { crc32 } = zlib();
  const body = [Buffer.from(type), ...pieces];
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return [uint32(length), ...body, uint32(body.reduce((crc, piece) => crc32(piece, crc), 0))];
}

/**
 * All that comes before the pixels. Sample 0 is filled, so black on white is plain grey, and any
 * other colours are a palette over the same samples.
 */
export function header({ width, height, bitDepth, dpi, color, background }: Image): Uint8Array[] {
  const grey = `${[color, background]}` === `${[BLACK, WHITE]}`;
  const kind = Uint8Array.of(bitDepth, grey ? GREY : PALETTE, 0, 0, 0);
  const chunks = [
    Uint8Array.from(SIGNATURE),
    ...chunk('IHDR', [uint32(width), uint32(height), kind]),
  ];
  if (!grey) {
    const last = 2 ** bitDepth - 1;
    const palette = Array.from({ length: last + 1 }, (_, index) =>
      mix(color, background, 1 - index / last),
    );
    const alphas = Uint8Array.from(palette, (entry) => entry[3]);
    chunks.push(...chunk('PLTE', [Uint8Array.from(palette.flatMap((entry) => entry.slice(0, 3)))]));
    if (alphas.some((alpha) => alpha < 255)) chunks.push(...chunk('tRNS', [alphas]));
  }
  if (dpi) {
    const perMetre = uint32(Math.round(dpi / 0.0254));
    chunks.push(...chunk('pHYs', [perMetre, perMetre, Uint8Array.of(1)]));
  }
  return chunks;
}

/** The chunks of one type in a PNG file, whole. */
export function chunksOf(png: Buffer, type: string): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (let at = SIGNATURE.length, end = at; at < png.length; at = end) {
    end = at + 12 + png.readUInt32BE(at);
    if (png.toString('latin1', at + 4, at + 8) === type) found.push(png.subarray(at, end));
  }
  return found;
}

/** Turns an image's samples into a PNG's, in place. */
export function invert(row: Uint8Array): Uint8Array {
  const words = new Int32Array(row.buffer, row.byteOffset, row.length >> 2);
  for (let i = 0; i < words.length; i++) words[i] = ~words[i];
  for (let i = words.length * 4; i < row.length; i++) row[i] = ~row[i];
  return row;
}
