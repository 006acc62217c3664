/**
 * A closed boundary, with the filled cells on its right. It lists every second corner, and goes
 * from each to the next across, then up or down:
 *
 *     x0,y0 ──> ·         [0, 0, 3, 3] is a square of 3, and runs clockwise.
 *       ↑       ↓         A hole runs the other way.
 *       · <── x1,y1
 */
export type Loop = Int32Array;

/** A loop starts on its top edge, which for a hole runs to the left. */
export function isHole(loop: Loop): boolean {
  return loop[2] < loop[0];
}

/** The same loop, started on the leftmost of its top edges. */
export function fromTop(loop: Loop): Loop {
  let first = 0;
  for (let i = 2; i < loop.length; i += 2) {
    const higher = loop[first + 1] - loop[i + 1];
    if (higher > 0 || (higher === 0 && loop[i] < loop[first])) first = i;
  }
  if (first > 0) {
    // Three reversals turn an array round in place.
    loop.subarray(0, first).reverse();
    loop.subarray(first).reverse();
    loop.reverse();
  }
  return loop;
}
