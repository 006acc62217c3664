import type { Loop } from '../geometry/loop.js';
import type { Traced } from '../geometry/trace.js';
import type { Text } from '../job/job.js';

/** A long loop is written this many numbers at a time. */
const BATCH = 2 ** 14;

/** How a format spells a loop. `corners` is given a stretch of its numbers. */
export interface LoopSyntax {
  open(loop: Loop): string;
  corners(loop: Loop, from: number, to: number): string;
  close(loop: Loop): string;
}

export function* writeLoops(traced: Iterable<Traced>, spelling: LoopSyntax): Generator<Text> {
  for (const { loops, done } of traced) {
    let text = '';
    for (const loop of loops) {
      text += spelling.open(loop);
      for (let from = 0; from < loop.length; from += BATCH) {
        text += spelling.corners(loop, from, Math.min(from + BATCH, loop.length));
        if (text.length < 2 ** 16) continue;
        yield [text, done];
        text = '';
      }
      text += spelling.close(loop);
    }
    yield [text, done];
  }
}
