import { asCarpet, type Carpet } from '../carpet.js';
import { CarpetError, quote } from '../error.js';
import type { Int } from '../integer.js';
import { checkSides, type Raster, type Rect } from '../raster.js';
import { cellOf, checkWindow, contains } from '../window.js';
import { words } from '../words.js';
import { createRandomView } from './view.js';

export interface RandomOptions {
  /** From 0 to 2^32 − 1; 1 by default. Only with `keep` or `shuffle`. */
  seed?: number;
  /** The chance that each block which its pattern keeps survives, at every level; 1 by default. */
  keep?: number;
  /** Gives each block its own rearrangement of the pattern's cells, before `keep`. */
  shuffle?: boolean;
}

/**
 * A carpet with chance in it. It is immutable, and holds no cells. A window equals that part of
 * the whole at any depth, and a deeper carpet refines a shallower one.
 */
export class RandomCarpet {
  readonly carpet: Carpet;
  readonly seed: number;
  readonly keep: number;
  readonly shuffle: boolean;
  readonly depth: number;
  readonly width: bigint;
  readonly height: bigint;

  constructor(carpet: Carpet, options: RandomOptions) {
    this.carpet = asCarpet(carpet) ?? notCarpet(carpet);
    const { seed = 1, keep = 1, shuffle = false } = checkChance(options, true);
    this.seed = seed;
    this.keep = keep;
    this.shuffle = shuffle;
    this.depth = this.carpet.depth;
    this.width = this.carpet.width;
    this.height = this.carpet.height;
    Object.freeze(this);
  }

  /** The same carpet after only its first levels. */
  atDepth(depth: number): RandomCarpet {
    const { seed, keep, shuffle } = this;
    return new RandomCarpet(this.carpet.atDepth(depth), { seed, keep, shuffle });
  }

  /** Whether a cell is filled; false outside the carpet. */
  get(x: Int, y: Int): boolean {
    const cell = cellOf(x, y);
    return contains(this, cell) && this.view(cell).row(0)[0] !== 0;
  }

  /** The cells in `rect`, or all of them, as rows that are computed when asked for. */
  view(rect?: Rect): Raster {
    const box = checkWindow(this.carpet, rect);
    checkSides(box.width, box.height);
    return createRandomView(this.carpet.levels, this, box);
  }
}

export function checkChance(options: RandomOptions, mayShuffle: boolean): RandomOptions {
  if (typeof options !== 'object' || options === null) {
    throw new CarpetError(
      'BAD_OPTION',
      `the options are ${quote(options)}. Expected some, such as { keep: 0.9, seed: 7 }.`,
    );
  }
  const { seed, keep, shuffle, ...others } = options;
  const expect = (option: string, given: unknown, isSound: boolean, expected: string): void => {
    if (given === undefined || isSound) return;
    const message = words`${[{ option }]} is ${quote(given)}. Expected ${expected}.`;
    throw new CarpetError('BAD_OPTION', message, { details: { option, given } });
  };
  for (const [name, given] of Object.entries(mayShuffle ? others : { ...others, shuffle }))
    expect(name, given, false, mayShuffle ? 'only seed, keep and shuffle' : 'only seed and keep');
  expect(
    'seed',
    seed,
    typeof seed === 'number' && seed >>> 0 === seed,
    'a whole number from 0 to 4294967295',
  );
  expect(
    'keep',
    keep,
    typeof keep === 'number' && keep >= 0 && keep <= 1,
    'a probability from 0 to 1, such as 0.9',
  );
  expect('shuffle', shuffle, typeof shuffle === 'boolean', 'true or false');
  if (seed !== undefined && keep === undefined && !shuffle) {
    const message = words`{seed} does nothing, since nothing is random. Add {keep}${mayShuffle ? words` or {shuffle}` : []}.`;
    throw new CarpetError('BAD_OPTION', message, { details: { option: 'seed', given: seed } });
  }
  return options;
}

function notCarpet(given: unknown): never {
  throw new CarpetError(
    'BAD_RASTER',
    `a random carpet starts from a Carpet, and was given ${quote(given)}. Write new RandomCarpet(new Carpet(5), { keep: 0.9 }).`,
  );
}
