// Every option, once. The checks, the refusals, the command's flags and its help all come from here.
import type { Rect } from '@carpet/core';
import { type Canvas, parseCanvas } from './canvas.js';
import { type Color, parseColor } from './color.js';
import { isWhole, type Length, parseLength } from './length.js';
import { PALETTES, parsePalette } from './palette.js';
import type { DrawOptions } from './types.js';

/** What a format can do. It honours every option that is for one of its traits. */
export type Trait =
  | 'symbols'
  | 'picture'
  | 'pixels'
  | 'resolution'
  | 'paths'
  | 'frames'
  | 'part'
  | 'cut'
  | 'plate'
  | 'solid';

export interface Option<T = unknown> {
  /** What it is on the command line, and the name of its value in the help. */
  kind: 'switch' | 'whole' | 'number' | 'text' | 'window';
  value?: string;
  help: string;
  /** Every format honours it, unless this says which. */
  for?: Trait[];
  /** A further condition for some of those formats. */
  only?: { trait: Trait; unless?: Trait; note: string; holds(options: DrawOptions): boolean };
  expected: string;
  /** The value in the form that is used inside; undefined if it is no such value. */
  read(given: unknown): T | undefined;
}

type Reader<T> = Pick<Option<T>, 'kind' | 'value' | 'expected' | 'read'>;

const SWITCH: Reader<boolean> = {
  kind: 'switch',
  expected: 'true or false',
  read: (given) => (typeof given === 'boolean' ? given : undefined),
};

const wholeFrom = (least: number): Reader<number> => ({
  kind: 'whole',
  value: 'n',
  expected: `a whole number from ${least}`,
  read: (given) =>
    Number.isSafeInteger(given) && Number(given) >= least ? Number(given) : undefined,
});

const between = (least: number, most: number, example: number): Reader<number> => ({
  kind: 'number',
  value: 'n',
  expected: `a number from ${least} to ${most}, such as ${example}`,
  read: (given) =>
    typeof given === 'number' && given >= least && given <= most ? given : undefined,
});

const SYMBOL: Reader<string> = {
  kind: 'text',
  value: 'text',
  expected: 'text without a line end',
  read: (given) => (typeof given === 'string' && !/[\r\n]/.test(given) ? given : undefined),
};

const COLOR: Reader<Color> = {
  kind: 'text',
  value: 'color',
  expected: 'a CSS name such as navy, hex such as 1e90ff, rgb(), hsl(), or transparent',
  read: (given) => (typeof given === 'string' ? parseColor(given) : undefined),
};

const WIDTH: Reader<Length> = {
  kind: 'text',
  value: 'length',
  expected: 'whole pixels such as 1920, or a length such as 180mm, 18cm or 7in',
  read(given) {
    const length = parseLength(given);
    return length && isWhole(length) ? length : undefined;
  },
};

const lengthLike = (expected: string, onPaper: boolean): Reader<Length> => ({
  kind: 'text',
  value: 'length',
  expected,
  read(given) {
    const length = parseLength(given);
    return length?.inches || !onPaper ? length : undefined;
  },
});

const WINDOW: Reader<Rect> = {
  kind: 'window',
  value: 'x,y,w,h',
  expected: 'x, y, width and height',
  // Only the source can say whether it fits.
  read: (given) => given as Rect,
};

const CANVAS: Reader<Canvas> = {
  kind: 'text',
  value: 'size',
  expected: 'pixels such as 1920x1080, a size such as 420x297mm, A0 to A6, letter or legal',
  read: parseCanvas,
};

const PALETTE_NAMES = /* @__PURE__ */ Object.keys(PALETTES).join(', ');

const PALETTE: Reader<Color[]> = {
  kind: 'text',
  value: 'name',
  expected: `one of ${PALETTE_NAMES}, or up to 254 colours such as gold,teal`,
  read: parsePalette,
};

const ANIMATION: Reader<'build' | 'zoom'> = {
  kind: 'text',
  value: 'kind',
  expected: 'build or zoom',
  read: (given) =>
    (['build', 'zoom'] as const).find(
      (kind) => typeof given === 'string' && kind === given.toLowerCase(),
    ),
};

const isOnPaper = ({ width, canvas }: DrawOptions): boolean =>
  (parseLength(width)?.inches ?? parseCanvas(canvas)?.[0].inches) !== undefined;

const UNLESS_OUTLINE: Option['only'] = {
  trait: 'paths',
  note: 'without an outline',
  holds: ({ outline }) => !outline,
};

export const OPTIONS = {
  window: { ...WINDOW, help: 'draw only these cells, counted from 0' },
  invert: { ...SWITCH, help: 'swap filled and empty' },
  border: { ...wholeFrom(0), help: 'filled cells on each side' },
  margin: { ...wholeFrom(0), help: 'empty cells on each side' },
  scale: { ...wholeFrom(1), help: 'pixels or characters on a side of a cell' },
  filled: { ...SYMBOL, for: ['symbols'], help: 'a filled cell (default: *)' },
  empty: { ...SYMBOL, for: ['symbols'], help: 'an empty cell (default: a space)' },
  color: {
    ...COLOR,
    for: ['picture'],
    help: 'filled cells: a name, hex, rgb() or hsl() (default: black)',
  },
  background: {
    ...COLOR,
    for: ['picture'],
    only: UNLESS_OUTLINE,
    help: 'empty cells; may be transparent (default: white)',
  },
  palette: {
    ...PALETTE,
    for: ['picture'],
    only: UNLESS_OUTLINE,
    help: `a colour for each level's holes: ${PALETTE_NAMES}, or a list such as gold,teal`,
  },
  canvas: {
    ...CANVAS,
    for: ['picture'],
    help: 'exact size of the file: 1920x1080, 420x297mm, A3, letter',
  },
  width: {
    ...WIDTH,
    for: ['picture', 'part'],
    help: 'exact width: pixels, or mm, cm or in, as in 180mm',
  },
  dpi: {
    ...between(1, 1e6, 300),
    for: ['pixels'],
    only: { trait: 'pixels', unless: 'resolution', note: 'with a size on paper', holds: isOnPaper },
    help: 'pixels an inch, for a size on paper (default: 300)',
  },
  animate: {
    ...ANIMATION,
    for: ['frames'],
    help: 'build, a level at a time, or zoom, without end',
  },
  secondsPerLevel: {
    ...between(0.05, 60, 1.5),
    for: ['frames'],
    only: { trait: 'frames', note: 'when animated', holds: ({ animate }) => !!animate },
    help: 'the pace (default: 1 for build, 2 for zoom)',
  },
  outline: {
    ...SWITCH,
    for: ['paths', 'cut'],
    help: 'closed, unfilled paths, for a cutter or plotter',
  },
  stroke: {
    ...lengthLike('a length such as 0.05mm, or pixels', false),
    for: ['paths'],
    only: { trait: 'paths', note: 'with an outline', holds: ({ outline }) => !!outline },
    help: "the outline's width (default: 0.07mm on paper)",
  },
  thickness: {
    ...lengthLike('a length such as 4mm, 0.4cm or 0.125in', true),
    for: ['plate'],
    help: "an STL plate's thickness (default: 3mm)",
  },
  sponge: { ...SWITCH, for: ['solid'], help: 'a cube, drilled through on all three axes' },
} satisfies Record<keyof DrawOptions, Option>;

export type OptionName = keyof typeof OPTIONS;

/** Options that have been checked, in the forms that are used inside. */
export type Settings = {
  [Name in OptionName]?: NonNullable<ReturnType<(typeof OPTIONS)[Name]['read']>>;
};

/** Options that do not go together, and why. */
export const CLASHES: [OptionName, OptionName, string][] = [
  ['width', 'scale', 'both set the size'],
  ['palette', 'invert', 'both say what becomes of the holes'],
  ['sponge', 'invert', 'cannot both say what is drilled out'],
  ['sponge', 'thickness', 'both set the height'],
];
