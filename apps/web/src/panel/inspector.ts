import type { Step } from '@carpet/core';
import type { Pair } from '../camera.js';
import { cellAt, type View } from '../view.js';
import { byId, setText } from './element.js';

const MOST_DIGITS = 14;

/** Shows the digits of the cell under a pixel, and the level that removes it. */
export function showCell(view: View, pixel?: Pair): void {
  const cell = pixel && cellAt(view, pixel);
  const steps = cell ? view.carpet.trace(...cell) : [];
  const fatal = steps.find((step) => !step.kept);
  // The last digits, unless that would hide the pair that matters.
  const end = Math.min(steps.length, (fatal?.level ?? Infinity) + MOST_DIGITS - 3);
  const shown = steps.slice(Math.max(0, end - MOST_DIGITS), end);

  for (const [id, axis] of [
    ['x-digits', 'column'],
    ['y-digits', 'row'],
  ] as const) {
    const digit = (step: Step): HTMLElement =>
      Object.assign(document.createElement(step === fatal ? 'mark' : 'span'), {
        textContent: step[axis],
      });
    const [before, after] = [shown[0]?.level > 1, end < steps.length].map((cut) =>
      cut ? '…' : '',
    );
    byId(id).replaceChildren(before, ...shown.map(digit), after);
  }
  const verdict = fatal ? `Removed at level ${fatal.level}` : `Kept through level ${steps.length}`;
  setText('verdict', cell ? verdict : 'Point at a cell to see its digits');
}
