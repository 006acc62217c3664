import { FORMATS, type FormatName, usesOf } from '../formats/table.js';
import type { Job } from '../job/job.js';
import { readOptions } from '../options/read.js';
import type { Drawable, DrawOptions } from '../options/types.js';
import { createScene } from '../scene/scene.js';
import { adviceOn } from './advice.js';

/** A job for each format, with every option and limit checked, and no work done. */
export function plan(source: Drawable, names: readonly FormatName[], options: DrawOptions): Job[] {
  const formats = names.map((name) => FORMATS[name].format);
  const settings = readOptions(
    options,
    formats.map(({ traits }) => traits),
    usesOf,
  );
  const scene = createScene(source, settings);
  return formats.map(({ prepare, traits }) => {
    const job = prepare(scene, settings);
    return { ...job, checks: adviceOn(job, traits, scene, settings) };
  });
}
