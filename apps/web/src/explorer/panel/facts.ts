import { type Carpet, measure } from '@carpet/core';
import { densityOf } from '@carpet/core/internal';
import { basesOf } from '../camera.js';
import { setText } from './element.js';
import { power, scientific, shortened } from './numbers.js';

/** The numbers of what is drawn. */
export function showFacts(carpet: Carpet, invert: boolean): void {
  const facts = measure(carpet);
  const { pattern, depth, width, height } = facts;
  const [filled, density] = invert
    ? [facts.empty, 1 - facts.density]
    : [facts.filled, facts.density];
  // Inverted, what is drawn is the holes, which are solid.
  const dimension = invert ? 2 : facts.dimension;
  const sides =
    width < 1e6 && height < 1e6
      ? [width, height].map(shortened)
      : basesOf(pattern).map((base) => power(base, depth));
  // From one level, since the whole may be too small for a double.
  const logDensity = depth * Math.log10(densityOf([pattern]));
  setText('size', sides.join(' × '));
  setText('filled', shortened(filled));
  setText(
    'density',
    density < 1e-4 && !invert
      ? scientific(logDensity)
      : `${Number((density * 100).toPrecision(3))}%`,
  );
  setText('dimension', dimension?.toFixed(4) ?? 'not square');
}
