import { measure, type Solid } from '@carpet/core';
import { ratio, spell, words } from '@carpet/core/internal';
import { forecast } from '../job/cost.js';
import { type RunOptions, takeRunOptions } from '../job/run.js';
import { checkObject, readOptions } from '../options/read.js';
import { bodyOf, fitsBody } from './body.js';
import { sweep } from './sweep.js';

/** The sponge of 729 fits, and takes a few seconds. */
const MOST_SWEPT = 2 ** 29;

/** A solid in numbers. Cells are joined by their faces. */
export interface SolidSurvey {
  filled: number;
  /** Faces between a filled cell and an empty one or the outside. */
  surface: number;
  pieces: number;
  /** For each axis, whether one piece reaches both of its ends. */
  through: Record<'x' | 'y' | 'z', boolean>;
}

export function surveySolid(solid: Solid, options: Pick<RunOptions, 'onAdvice'> = {}): SolidSurvey {
  const [{ onAdvice }, others] = takeRunOptions(checkObject(options));
  readOptions(others, [['solid']]);
  const body = bodyOf(solid);
  const cells = body.width * body.height * body.slices;
  const { advice } = forecast({ sweptCells: 4 * cells }, words`Use a smaller {depth}`);
  if (advice) onAdvice?.(spell(advice), advice);
  const work = sweep(body);
  let step = work.next();
  while (!step.done) step = work.next();
  const { filled, surface, pieces, through } = step.value;
  return { filled, surface, pieces, through: { x: through[0], y: through[1], z: through[2] } };
}

/** What only a survey can tell is null past `MOST_SWEPT` cells. */
export interface SolidFacts {
  filled: bigint | null;
  surface: bigint | null;
  density: number | null;
  /** Null unless the pattern is a cube, with no chance in it. */
  dimension: number | null;
  pieces: bigint | null;
  through: SolidSurvey['through'] | null;
}

export function factsOf(solid: Solid): SolidFacts {
  const found = fitsBody(solid, MOST_SWEPT) ? surveySolid(solid) : undefined;
  const [filled, surface, pieces] = [found?.filled, found?.surface, found?.pieces].map((count) =>
    count === undefined ? null : BigInt(count),
  );
  const density = filled === null ? null : ratio(filled, solid.width * solid.height * solid.layers);
  const counts = solid.keep === 1 ? measure(solid) : { filled, surface, density, dimension: null };
  return { ...counts, pieces, through: found?.through ?? null };
}
