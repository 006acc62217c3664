import { CarpetError, type Pattern } from '@carpet/core';
import { checkPattern, checkPatternSize } from '@carpet/core/internal';
import { type Color, hexOf, loadSharp } from '@carpet/render/internal';

export const isPng = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === '\x89PNG';

/** A pixel is a cell, and the darker of two colours is kept. What is transparent is removed. */
export async function patternOfPng(bytes: Buffer): Promise<Pattern> {
  const image = (await loadSharp())(bytes, { limitInputPixels: false, ignoreIcc: true });
  const unreadable = ({ message }: Error): never =>
    refuse(`cannot be read: ${message.split('\n')[0]}. Save it again`);
  const { width, height, depth } = await image.metadata().catch(unreadable);
  checkPatternSize(width, height);
  // At 8 bits, a mask of 0 and 1 in 16 would be all one colour.
  const isDeep = depth === 'ushort';
  const raw = await image
    .toColourspace(isDeep ? 'rgb16' : 'srgb')
    .ensureAlpha()
    .raw({ depth: isDeep ? 'ushort' : 'uchar' })
    .toBuffer()
    .catch(unreadable);
  const data = isDeep
    ? Array.from(new Uint16Array(Uint8Array.from(raw).buffer), (value) => value / 257)
    : [...raw];

  const pixels = Array.from({ length: width * height }, (_, index): Color => {
    const [red, green, blue, alpha] = data.slice(4 * index, 4 * index + 4);
    return alpha > 0 ? [red, green, blue, alpha] : [0, 0, 0, 0];
  });
  const colors = [...new Map(pixels.map((color) => [`${color}`, color])).values()];
  if (colors.length > 2) {
    const some = colors
      .slice(0, 3)
      .map(([red, green, blue, alpha]) => hexOf([red | 0, green | 0, blue | 0, alpha | 0]))
      .join(', ');
    refuse(
      `has ${colors.length} colours, such as ${some}. Expected two: draw it with a pencil tool, a pixel for each cell`,
    );
  }
  // Alone, a colour is held against the middle grey.
  const [dark, light = [128, 128, 128, 255]] = colors.sort((a, b) => lightness(a) - lightness(b));
  if (lightness(dark) >= lightness(light))
    refuse('has no darker pixel. Draw the kept cells in black');
  const cells = pixels.map((color) => (`${color}` === `${dark}` ? '#' : '.')).join('');
  return checkPattern(
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)),
  );
}

/** As it looks on paper. Nothing at all is lighter than white. */
function lightness([red, green, blue, alpha]: Color): number {
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return 256 + ((luma - 256) * alpha) / 255;
}

function refuse(problem: string): never {
  throw new CarpetError('BAD_PATTERN', `this PNG ${problem}.`);
}
