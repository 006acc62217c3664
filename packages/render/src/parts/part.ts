import type { Words } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { checkInches, MM_AN_INCH } from '../options/length.js';
import { badOption } from '../options/refuse.js';
import type { Settings } from '../options/table.js';
import { isRandom, isWholeOf, type Scene } from '../scene/scene.js';
import type { Body } from './body.js';

/** The side of a cell, in millimetres. */
export function cellOf(scene: Scene, { width }: Settings): number {
  if (!width) return scene.scale;
  if (!width.inches)
    badOption('width', width.value, `a length for a part, such as ${width.value}mm`);
  return (checkInches('width', width.inches) * MM_AN_INCH) / Number(scene.width);
}

/** What to change when a scene has no filled cell. */
export function wayToCells(scene: Scene): Words {
  const { source, invert } = scene;
  if (isRandom(source) && !invert) return words`Use a higher {keep}, or another {seed}`;
  if (!isWholeOf(scene)) return words`Choose another {window}`;
  return invert ? words`Leave out {invert}` : words`Choose another pattern`;
}

/** A picture that is to be cut or printed. */
export interface Part {
  scene: Scene;
  /** In millimetres, if it has a size. */
  cell?: number;
  /** What is printed. Without it, the picture is cut from a sheet. */
  body?: Body;
}
