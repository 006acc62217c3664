import type { Solid } from '@carpet/core';
import { isSolid } from '@carpet/core/internal';
import { type Survey, surveyPicture } from '../geometry/survey.js';
import type { RunOptions } from '../job/run.js';
import type { Drawable, FrameOptions } from '../options/types.js';
import { type SolidSurvey, surveySolid } from '../parts/count.js';

type Advised = Pick<RunOptions, 'onAdvice'>;

/** Counts a solid's cells, faces and pieces. Memory follows one slice. */
export function survey(solid: Solid, options?: Advised): SolidSurvey;
/** Counts a picture's cells, edges and regions. Memory follows its width, not its area. */
export function survey(source: Drawable, options?: FrameOptions & Advised): Survey;
export function survey(
  source: Drawable | Solid,
  options: FrameOptions & Advised = {},
): Survey | SolidSurvey {
  return isSolid(source) ? surveySolid(source, options) : surveyPicture(source, options);
}
