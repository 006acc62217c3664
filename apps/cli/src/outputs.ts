import { CarpetError } from '@carpet/core';
import type { FormatName, Output } from '@carpet/render';
import { badValue } from './numbers.js';

export interface OutputFlags {
  png?: string[];
  svg?: string[];
  output?: string[];
  format?: FormatName;
}

/** Collects the files of a flag, which may be repeated. */
export function files(flag: string): (name: string, earlier?: string[]) => string[] {
  return (name, earlier = []) => {
    // Commander would take the next flag for the missing name.
    if (/^(-.|$)/.test(name)) badValue(flag, name, 'a file name, with ./ before a leading dash');
    return [...earlier, name];
  };
}

export function outputsOf({ png = [], svg = [], output = [], format }: OutputFlags): Output[] {
  const to = (paths: string[], format?: FormatName): Output[] =>
    paths.map((path) => ({ path: path === '-' || path === '/dev/stdout' ? 1 : path, format }));
  const outputs = [...to(png, 'png'), ...to(svg, 'svg'), ...to(output, format)];
  if (outputs.length === 0) return to(['-'], format);
  if (format !== undefined && !outputs.some((named) => named.format === format)) {
    throw new CarpetError(
      'BAD_OPTION',
      '--format does nothing for --png or --svg. Add -o FILE, or -o - for stdout.',
    );
  }
  return outputs;
}
