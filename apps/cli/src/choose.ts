import { Carpet, CarpetError, limits, type Pattern, parsePattern, patterns } from '@carpet/core';
import { basesOf, checkDepth, depthOfSize, repeated } from '@carpet/core/internal';
import { type Command, Option } from 'commander';
import { readText } from './io/read.js';
import { badValue, integer, whole } from './numbers.js';

export interface PatternFlags {
  pattern?: string;
  patternFile?: string;
}

export interface CarpetFlags extends PatternFlags {
  depth?: number;
  then?: string[];
}

export function withPattern(command: Command): Command {
  const presets = Object.keys(patterns).join(', ');
  const text = `${presets}, BASE:HOLE such as 5:3, or rows such as '##./#.#'`;
  return command
    .addOption(new Option('-p, --pattern <text>', text).conflicts('patternFile'))
    .option('--pattern-file <file>', 'read the pattern from a file, or - for stdin');
}

/** Adds the argument and options that choose a carpet. */
export function withCarpet(command: Command): Command {
  const depth = whole('--depth', `a whole number from 0 to the limit of ${limits.depth}`);
  return withPattern(
    command
      .argument('[size]', 'width in cells, such as 729 or 3^6')
      .option('-d, --depth <n>', 'number of levels, instead of a size', depth),
  ).option(
    '--then <text>',
    'the pattern of the next level; the list repeats',
    (text: string, earlier: string[] = []) => [...earlier, text],
  );
}

export function choosePattern({ pattern, patternFile }: PatternFlags): Pattern {
  if (patternFile !== undefined) {
    return parsePattern(readText(patternFile, 2 ** 20, 'a pattern of up to 1 MiB'));
  }
  if (pattern && /\w\.[a-z]{2,4}$/i.test(pattern)) {
    badValue('--pattern', pattern, 'a preset or rows. For a file, use --pattern-file');
  }
  return pattern === undefined ? patterns.carpet : parsePattern(pattern);
}

export function parseSize(text: string, pattern: Pattern): bigint {
  const base = pattern[0].length;
  return integer('size', text, `a power of ${base}, such as ${base ** 3} or ${base}^6`);
}

/** With neither a size nor a depth, `fallback` gives the depth. */
export function chooseCarpet(
  size: string | undefined,
  flags: CarpetFlags,
  fallback?: (cycle: Pattern[]) => number | undefined,
): Carpet {
  if (size !== undefined && flags.depth !== undefined) {
    throw new CarpetError(
      'BAD_OPTION',
      'a size and --depth both choose the carpet. Give only one.',
    );
  }
  const pattern = choosePattern(flags);
  const cycle = [pattern, ...(flags.then ?? []).map((text) => parsePattern(text))];
  const depth =
    size === undefined
      ? (flags.depth ?? fallback?.(cycle))
      : depthOfSize(parseSize(size, pattern), basesOf(cycle, 'columns'));
  if (depth !== undefined) return carpetOf(cycle, depth);
  const example = carpetOf(cycle, 3).width;
  throw new CarpetError(
    'BAD_SIZE',
    `no size was given. Give one, such as ${example}, or --depth 3.`,
  );
}

/** The patterns take turns, down to the depth. */
export function carpetOf(cycle: Pattern[], depth: number): Carpet {
  checkDepth(depth, limits.depth);
  return depth > 0 ? Carpet.fromLevels(repeated(cycle, depth)) : new Carpet(0, cycle[0]);
}
