import type { Batch, Batches } from '../../job/job.js';
import { zlib } from '../../job/node.js';
import { isOpaque } from '../../options/color.js';
import type { Image } from '../../pixels/image.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [GREY, RGB, PALETTE, RGBA] = [0, 2, 3, 6];

export function uint32(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

/** A PNG chunk around these pieces, which are not copied. */
export function chunk(type: string, pieces: Uint8Array[]): Uint8Array[] {
  const { crc32 } = zlib();
  const body = [Buffer.from(type), ...pieces];
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return [uint32(length), ...body, uint32(body.reduce((crc, piece) => crc32(piece, crc), 0))];
}

/** A whole file, around the chunks that hold its pixels. */
export async function* writePng(
  image: Image,
  pixels: Batches,
  dpi?: number,
): AsyncGenerator<Batch> {
  yield { chunks: header(image, dpi), done: 0 };
  yield* pixels;
  yield { chunks: chunk('IEND', []), done: 1 };
}

function header({ width, height, bits, colors = [] }: Image, dpi?: number): Uint8Array[] {
  const shade = (index: number): number => (255 * index) / (2 ** bits - 1);
  const isGrey = colors.every(
    (color, i) => `${color}` === `${[shade(i), shade(i), shade(i), 255]}`,
  );
  const type = bits === 32 ? RGBA : bits === 24 ? RGB : isGrey ? GREY : PALETTE;
  const chunks = [
    Uint8Array.from(SIGNATURE),
    ...chunk('IHDR', [
      uint32(width),
      uint32(height),
      Uint8Array.of(Math.min(bits, 8), type, 0, 0, 0),
    ]),
  ];
  if (type === PALETTE) {
    chunks.push(...chunk('PLTE', [Uint8Array.from(colors.flatMap((color) => color.slice(0, 3)))]));
    if (!colors.every(isOpaque))
      chunks.push(...chunk('tRNS', [Uint8Array.from(colors, (color) => color[3])]));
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
