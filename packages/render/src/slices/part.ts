import type { Scene } from '../frame/scene.js';
import { MM_AN_INCH } from '../options/length.js';
import { badOption } from '../options/refuse.js';
import type { Settings } from '../options/table.js';
import type { Solid } from './solid.js';

/** The side of a cell, in millimetres. */
export function cellOf(scene: Scene, { width }: Settings): number {
  if (!width) return scene.scale;
  if (!width.inches)
    badOption('width', width.value, `a length for a part, such as ${width.value}mm`);
  return (width.inches * MM_AN_INCH) / Number(scene.width);
}

/** A picture that is to be cut or printed. */
export interface Part {
  scene: Scene;
  /** In millimetres, if it has a size. */
  cell?: number;
  /** What is printed. Without it, the picture is cut from a sheet. */
  solid?: Solid;
}
