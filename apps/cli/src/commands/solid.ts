import { CarpetError, parseSolidPattern, type RandomOptions, Solid } from '@carpet/core';
import { SOLIDS } from '@carpet/core/internal';
import type { DrawOptions } from '@carpet/render';
import { factsOf, type OptionName } from '@carpet/render/internal';
import { type Command, Option } from 'commander';
import { type CarpetFlags, checkOneSize, depthFlag, parseSize, patternText } from '../choose.js';
import { counted, printFacts, rounded, shareOf } from '../facts.js';
import { flagOf } from '../failure.js';
import { withOptions } from '../flags.js';
import { deliver } from '../io/deliver.js';
import { files, type OutputFlags, outputsOf } from '../outputs.js';
import { withKeep, withSeed } from '../random.js';

type SolidFlags = CarpetFlags & RandomOptions & OutputFlags & DrawOptions & { json?: true };

const SHOWN: OptionName[] = [
  'half',
  'width',
  'canvas',
  'dpi',
  'turn',
  'tilt',
  'color',
  'background',
  'palette',
];

export function add(program: Command): void {
  const patterns = `${Object.keys(SOLIDS).join(', ')}, or '#./.#|.#/#.'`;
  const command = program
    .command('solid')
    .summary('count, picture or print a solid fractal')
    .addHelpText(
      'after',
      'Examples:\n  carpet solid 27 --half --width 54mm -o half.3mf -o half.png',
    )
    .argument('[size]')
    .addOption(depthFlag())
    .addOption(new Option('-p, --pattern <text>', patterns).conflicts('patternFile'))
    .option('--pattern-file <file>', 'a 3D matrix, or a flat pattern to drill through')
    .option(
      '-o, --output <file>',
      'write .png .webp .stl .3mf .npy; else print counts',
      files('-o'),
    )
    .option('--png <file>', 'write a PNG', files('--png'))
    .option('-f, --format <name>', 'one of those, for -o or stdout', (name) => name.toLowerCase())
    .option('--json', 'print the counts as JSON')
    .action(solid);
  withOptions(command, SHOWN, {
    width: 'pixels, or for a part a length such as 80mm',
    canvas: 'exact size of a picture: 1920x1080, 420x297mm, A3',
    color: 'the faces: a name, hex, rgb() or hsl()',
    background: 'may be transparent (default: white)',
    palette: 'colour each face by its level: sunset, ocean, …',
  });
  withSeed(withKeep(command));
}

async function solid(size: string | undefined, flags: SolidFlags): Promise<void> {
  const chosen = await chooseSolid(size, flags);
  const options = Object.fromEntries(SHOWN.map((name) => [name, flags[name]]));
  const hasOutput = (flags.output ?? flags.png ?? flags.format) !== undefined;
  const idle = hasOutput ? flags.json && 'json' : SHOWN.find((name) => flags[name] !== undefined);
  if (idle) {
    const wayOut = hasOutput
      ? 'with an output. Leave out -o, -f and --png'
      : 'without an output. Add one, such as -o out.png';
    throw new CarpetError('BAD_OPTION', `${flagOf(idle)} does nothing ${wayOut}.`);
  }
  if (hasOutput) await deliver(chosen, outputsOf(flags), options);
  else report(chosen, flags);
}

async function chooseSolid(size: string | undefined, flags: SolidFlags): Promise<Solid> {
  checkOneSize(size, flags);
  const text = (await patternText(flags)) ?? 'menger';
  const pattern = parseSolidPattern(typeof text === 'string' ? text : text.join('/'));
  const chance = { keep: flags.keep, seed: flags.seed };
  if (size !== undefined) return Solid.ofSize(parseSize(size, pattern[0]), pattern, chance);
  if (flags.depth !== undefined) return new Solid(flags.depth, pattern, chance);
  throw new CarpetError(
    'BAD_SIZE',
    `no size was given. Give one, such as ${pattern[0][0].length ** 3}, or --depth 3.`,
  );
}

function report(chosen: Solid, { json, keep }: SolidFlags): void {
  const { pattern, depth, width, height, layers, seed } = chosen;
  const facts = factsOf(chosen);
  const { filled, surface, density, dimension, pieces, through } = facts;
  const chance = keep === undefined ? {} : { seed, keep };
  const ways =
    through && Object.entries(through).map(([axis, goes]) => `${goes ? '' : 'not '}along ${axis}`);
  printFacts(json && { pattern, depth, width, height, layers, ...chance, ...facts }, [
    ...pattern[0].map((_, y): [string, string] => [
      y ? '' : 'pattern',
      // A lone layer keeps its bar, or it would be read back as a flat pattern.
      pattern.map((layer) => layer[y]).join(' | ') + (pattern.length > 1 ? '' : ' |'),
    ]),
    ['chance', keep !== undefined && `keep ${keep}, seed ${seed}`],
    ['depth', `${depth}`],
    ['size', `${width} × ${height} × ${layers} cells`],
    ['filled', counted(filled, 'cell')],
    ['surface', counted(surface, 'cell face')],
    ['density', shareOf(density, filled)],
    ['dimension', dimension !== null && rounded(dimension)],
    ['pieces', pieces === null ? 'not counted past 2^29 cells, or 8192 a side' : `${pieces}`],
    ['joined', ways?.join(', ')],
  ]);
}
