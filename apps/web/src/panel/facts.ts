import { type Carpet, measure } from '@carpet/core';
import { basesOf } from '../camera.js';
import { setText } from './element.js';
import { power, scientific, shortened } from './numbers.js';

export function showFacts(carpet: Carpet): void {
  const { pattern, depth, width, height, filled, density, dimension } = measure(carpet);
  const sides =
    width < 1e6 && height < 1e6
      ? [width, height].map(shortened)
      : basesOf(pattern).map((base) => power(base, depth));
  // From one level, since the whole may be too small for a double.
  const cells = pattern.join('');
  const logDensity = depth * Math.log10(cells.replaceAll('.', '').length / cells.length);
  setText('size', sides.join(' × '));
  setText('filled', shortened(filled));
  setText(
    'density',
    density < 1e-4 ? scientific(logDensity) : `${Number((density * 100).toPrecision(3))}%`,
  );
  setText('dimension', dimension?.toFixed(4) ?? 'not square');
}

/** Says how much of the depth is on the screen, and what to do at a dead end. */
export function showDrawn(drawn: number, depth: number, anyFilled: boolean): void {
  const levels =
    drawn < depth ? `Drawn to level ${drawn}. Zoom in for more.` : 'Every level is drawn.';
  setText('drawn', anyFilled ? levels : 'This is inside a hole. Zoom out, or reset.');
}
