import { CarpetError, type Solid } from '@carpet/core';
import { words } from '@carpet/core/internal';
import type { Format, Writer } from '../job/job.js';
import { honours } from '../options/read.js';
import { badOption, clash } from '../options/refuse.js';
import type { Option } from '../options/table.js';
import { threeMf } from './3mf.js';
import { ascii } from './ascii.js';
import { blocks } from './blocks.js';
import { dxf } from './dxf.js';
import { gif } from './gif.js';
import { mp4 } from './mp4.js';
import { npy } from './npy.js';
import { pbm } from './pbm.js';
import { pdf } from './pdf.js';
import { png } from './png.js';
import { stl } from './stl.js';
import { svg } from './svg.js';
import { webp } from './webp.js';

export interface FormatRow {
  format: Format;
  extension?: string;
  binary?: boolean;
}

const table = <Name extends string>(rows: Record<Name, FormatRow>): Record<Name, FormatRow> => rows;

export const FORMATS = /* @__PURE__ */ table({
  ascii: { format: ascii, extension: '.txt' },
  blocks: { format: blocks },
  svg: { format: svg, extension: '.svg' },
  png: { format: png, extension: '.png', binary: true },
  pbm: { format: pbm, extension: '.pbm', binary: true },
  webp: { format: webp, extension: '.webp', binary: true },
  gif: { format: gif, extension: '.gif', binary: true },
  mp4: { format: mp4, extension: '.mp4', binary: true },
  pdf: { format: pdf, extension: '.pdf', binary: true },
  dxf: { format: dxf, extension: '.dxf' },
  stl: { format: stl, extension: '.stl', binary: true },
  '3mf': { format: threeMf, extension: '.3mf', binary: true },
  npy: { format: npy, extension: '.npy', binary: true },
});

/** Later releases may add to these. */
export type FormatName = keyof typeof FORMATS;

const names = (): FormatName[] => Object.keys(FORMATS) as FormatName[];

export function checkFormat(name: FormatName): FormatName {
  return names().includes(name) ? name : badOption('format', name, `one of ${names().join(', ')}`);
}

export function formatOfPath(path: string): FormatName {
  const extensionOf = (name: FormatName): string | undefined => FORMATS[name].extension;
  const all = names().filter(extensionOf);
  const found = all.find((name) => path.toLowerCase().endsWith(extensionOf(name) ?? ''));
  if (found) return found;
  throw new CarpetError(
    'BAD_OPTION',
    words`cannot tell the format of ${JSON.stringify(path)}. End it in one of ${all.map(extensionOf).join(' ')}, or give {format}.`,
  );
}

export function solidWriterOf(name: FormatName): Writer<Solid> {
  const all = names().filter((each) => FORMATS[each].format.solid);
  return (
    FORMATS[name].format.solid ??
    clash('format', words`${name} cannot hold a solid. Use one of ${all.join(', ')}.`)
  );
}

/** For someone who gives an option with the wrong format. */
export function usesOf(option: Option, isSolid = false): string {
  const uses = names().flatMap((name) => {
    const writer = isSolid ? FORMATS[name].format.solid : FORMATS[name].format;
    const answer = writer && honours(writer.traits, option);
    if (typeof answer === 'object') return `${name} ${answer.note}`;
    return answer ? name : [];
  });
  return uses.join(', ') || (isSolid ? 'flat carpets' : 'solids');
}
