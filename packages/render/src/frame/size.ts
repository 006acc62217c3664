import { checkSides, words } from '@carpet/core/internal';
import type { Scene } from './scene.js';

/** The size in pixels of a picture this wide: its height is in proportion, and at least 1. */
export function fitWidth(scene: Scene, pixels: number): [number, number] {
  const width = Math.max(1, Math.round(Math.min(pixels, Number.MAX_VALUE)));
  const height = (2n * BigInt(width) * scene.height + scene.width) / (2n * scene.width) || 1n;
  checkSides(width, height, words`Use a smaller {width}`);
  return [width, Number(height)];
}
