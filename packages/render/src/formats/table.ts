import { CarpetError } from '@carpet/core';
import { badOption } from '../options/refuse.js';
import type { Format } from '../output/job.js';
import { ascii } from './ascii.js';
import { blocks } from './blocks.js';
import { pbm } from './pbm.js';
import { png } from './png.js';
import { svg } from './svg.js';
import { webp } from './webp.js';

export type FormatName = 'ascii' | 'blocks' | 'svg' | 'png' | 'pbm' | 'webp';

export interface Entry extends Format {
  name: FormatName;
  extension?: string;
  binary?: boolean;
}

const formats: Entry[] = [
  { ...ascii, name: 'ascii', extension: '.txt' },
  { ...blocks, name: 'blocks' },
  { ...svg, name: 'svg', extension: '.svg' },
  { ...png, name: 'png', extension: '.png', binary: true },
  { ...pbm, name: 'pbm', extension: '.pbm', binary: true },
  { ...webp, name: 'webp', extension: '.webp', binary: true },
];

/** For someone who gives an option with the wrong format. */
export const USES: Record<string, string> = {
  filled: 'It is for ascii',
  empty: 'It is for ascii',
  color: 'It is for svg, png and webp',
  background: 'It is for png, webp, and svg without `outline`',
  width: 'It is for svg, png and webp',
  dpi: 'It is for png, and webp with a `width` in mm, cm or in',
  outline: 'It is for svg',
};

export function formatNamed(name: FormatName): Entry {
  return (
    formats.find((format) => format.name === name) ??
    badOption('format', name, `one of ${formats.map((format) => format.name).join(', ')}`)
  );
}

export function formatOfPath(path: string): Entry {
  const all = formats.filter((format) => format.extension);
  const found = all.find(({ extension = '' }) => path.toLowerCase().endsWith(extension));
  if (found) return found;
  const extensions = all.map((format) => format.extension).join(' ');
  throw new CarpetError(
    'BAD_OPTION',
    `cannot tell the format of ${JSON.stringify(path)}. End it in one of ${extensions}, or give \`format\`.`,
  );
}
