import { type Carpet, CarpetError } from '@carpet/core';
import type { DrawOptions, FormatName, Output } from '@carpet/render';
import type { Command } from 'commander';
import { adviceFor } from '../advice.js';
import { type CarpetFlags, chooseCarpet, withCarpet } from '../choose.js';
import { deliver } from '../io/deliver.js';
import { warn } from '../io/print.js';
import { badValue, parseWindow, positive, whole } from '../numbers.js';

interface OutputFlags {
  png?: string[];
  svg?: string[];
  output?: string[];
  format?: FormatName;
}

const EXAMPLES = `
Examples:
  carpet render 729 --png out.png
  carpet render 81 -p vicsek -f blocks
  carpet render -d 12 --width 1920 --color navy -o slide.png
  carpet render 81 --outline --width 180mm --svg cut.svg
  carpet render -d 1000 --window 3^999-20,3^999-10,60,20`;

export function addRender(program: Command): void {
  withCarpet(program.command('render'))
    .summary('draw a carpet as text or a picture')
    .description('Draws a carpet: as ASCII on stdout, unless a file is named.')
    .option('--window <x,y,w,h>', 'draw only these cells, counted from 0', parseWindow)
    .optionsGroup('Output:')
    .option('--png <file>', 'write a PNG', files('--png'))
    .option('--svg <file>', 'write an SVG', files('--svg'))
    .option(
      '-o, --output <file>',
      'write .txt, .svg, .png, .pbm or .webp; - is stdout',
      files('-o'),
    )
    .option(
      '-f, --format <name>',
      'for -o or stdout: ascii, blocks, svg, png, pbm or webp',
      (name) => name.toLowerCase(),
    )
    .optionsGroup('Every format:')
    .option(
      '--scale <n>',
      'pixels or characters on a side of a cell',
      whole('--scale', 'a whole number from 1'),
    )
    .option('--margin <n>', 'empty cells on each side', whole('--margin', 'a whole number from 0'))
    .option('--invert', 'swap filled and empty')
    .optionsGroup('ASCII:')
    .option('--filled <text>', 'a filled cell (default: *)')
    .option('--empty <text>', 'an empty cell (default: a space)')
    .optionsGroup('Pictures:')
    .option('--color <color>', 'filled cells: a CSS name, hex, or transparent (default: black)')
    .option('--background <color>', 'empty cells (default: white)')
    .option('--width <length>', 'exact width: pixels, or mm, cm or in, as in 180mm')
    .option(
      '--dpi <n>',
      'pixels an inch, for a width on paper (default: 300)',
      positive('--dpi', 1e6),
    )
    .option('--outline', 'an SVG of closed paths, for a cutter or plotter')
    .addHelpText('after', EXAMPLES)
    .action(render);
}

async function render(
  size: string | undefined,
  flags: CarpetFlags & OutputFlags & DrawOptions,
): Promise<void> {
  const { depth, pattern, patternFile, png, svg, output, format, ...options } = flags;
  const carpet = chooseWithHint(size, { depth, pattern, patternFile });
  const saved = await deliver(carpet, outputsOf({ png, svg, output, format }), options);
  for (const advice of new Set(saved.map((file) => adviceFor(carpet, options, file)))) {
    if (advice) warn(advice);
  }
}

/** Someone who asks for size 100 most likely wants 100 pixels. */
function chooseWithHint(size: string | undefined, flags: CarpetFlags): Carpet {
  try {
    return chooseCarpet(size, flags);
  } catch (error) {
    const { message } = error as Error;
    const [, larger] = /nearest sizes are \d+ and (\d+)\.$/.exec(message) ?? [];
    const pixels = Number(size);
    if (!larger || !(pixels > 1 && pixels <= 8192)) throw error;
    const same = (flags.pattern ?? flags.patternFile) ? ', use your pattern with' : ', use';
    const hint = `For a picture exactly ${pixels} pixels wide${same}: carpet render ${larger} --width ${pixels} --png out.png`;
    throw new CarpetError('BAD_SIZE', `${message}\n${hint}`);
  }
}

/** Collects the files of a flag, which may be repeated. */
function files(flag: string): (name: string, earlier?: string[]) => string[] {
  return (name, earlier = []) => {
    // Commander would take the next flag for the missing name.
    if (/^(-.|$)/.test(name)) badValue(flag, name, 'a file name, with ./ before a leading dash');
    return [...earlier, name];
  };
}

function outputsOf({ png = [], svg = [], output = [], format }: OutputFlags): Output[] {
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
