import { CarpetError } from '@carpet/core';
import type { FormatName, Output } from '@carpet/render';
import { badValue } from './numbers.js';

export interface OutputFlags {
  png?: string[];
  svg?: string[];
  output?: string[];
  format?: FormatName;
}

/** Reads the name of a flag's file. Commander would take the next flag for a missing one. */
export const file =
  (flag: string) =>
  (name: string): string =>
    /^(-.|$)/.test(name)
      ? badValue(flag, name, 'a file name, with ./ before a leading dash')
      : name;

/** Collects the files of a flag, which may be repeated. */
export function files(flag: string): (name: string, earlier?: string[]) => string[] {
  return (name, earlier = []) => [...earlier, file(flag)(name)];
}

/** A name for stdout becomes its descriptor. */
export const placeOf = (path: string): string | number =>
  path === '-' || path === '/dev/stdout' ? 1 : path;

export function outputsOf({ png = [], svg = [], output = [], format }: OutputFlags): Output[] {
  const to = (paths: string[], format?: FormatName): Output[] =>
    paths.map((path) => ({ path: placeOf(path), format }));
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
