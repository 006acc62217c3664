import { CarpetError } from '@carpet/core';
import type { Format } from './format.js';
import { ascii } from './formats/ascii.js';
import { blocks } from './formats/blocks.js';
import { pbm } from './formats/pbm.js';
import { png } from './formats/png.js';
import { svg } from './formats/svg.js';
import { webp } from './formats/webp.js';
import { badOption } from './refuse.js';

export type FormatName = 'ascii' | 'blocks' | 'svg' | 'png' | 'pbm' | 'webp';

const formats: Record<FormatName, Format> = { ascii, blocks, svg, png, pbm, webp };

export function formatNamed(name: FormatName): Format {
  if (Object.hasOwn(formats, name)) return formats[name];
  return badOption('format', name, `one of ${Object.keys(formats).join(', ')}`);
}

export function formatOfPath(path: string): Format {
  const all = Object.values(formats).filter((format) => format.extension);
  const found = all.find(({ extension = '' }) => path.toLowerCase().endsWith(extension));
  if (found) return found;
  const extensions = all.map((format) => format.extension).join(' ');
  throw new CarpetError(
    'BAD_OPTION',
    `cannot tell the format of ${JSON.stringify(path)}. End it in one of ${extensions}, or give \`format\`.`,
  );
}
