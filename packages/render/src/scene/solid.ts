import type { Solid } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { clash } from '../options/refuse.js';

export function checkCubic({ width, height, layers }: Solid): void {
  if (width === height && width === layers) return;
  clash(
    'half',
    words`{half} cuts a cube, and this is ${width} × ${height} × ${layers} cells. Choose a pattern with equal sides.`,
  );
}
