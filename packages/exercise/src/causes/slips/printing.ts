// Slips in the loops that print a picture which is itself right.
import { ofLevels, onEachAxis, type Slip, type Task } from './slip.js';

/** The coordinates that a loop visits, for a side of `n`. */
type PrintLoop = (n: number) => { from: number; count: number; step?: number };

const right: PrintLoop = (n) => ({ from: 0, count: n });

const LOOPS: [string, PrintLoop][] = [
  [
    'the picture is right but displaced, since the printing counts @ from 1, not 0',
    (n) => ({ from: 1, count: n }),
  ],
  [
    'the picture is right but displaced, since the drawing counts @ from 1 and the printing from 0',
    (n) => ({ from: -1, count: n }),
  ],
  ['the printing starts @ at 1, and so loses the first', (n) => ({ from: 1, count: n - 1 })],
  ['the printing starts @ at -1', (n) => ({ from: -1, count: n + 1 })],
  ['the printing stops @ one short', (n) => ({ from: 0, count: n - 1 })],
  ['the printing takes @ one too far, as with <= for <', (n) => ({ from: 0, count: n + 1 })],
  ['the printing steps @ by 2', (n) => ({ from: 0, count: Math.ceil(n / 2), step: 2 })],
];

export function* printingSlips({ pattern, depth, width, height }: Task): Generator<Slip> {
  const picture = ofLevels(Array(depth).fill(pattern));
  const larger = ofLevels(Array(depth + 1).fill(pattern));
  const padded = (mark: string) => (y: number) =>
    y >= 0 && y < height ? picture.line(y) + mark : mark.repeat(width + 1);
  // Past the edge lies a blank page, a full one, or whatever the rule gives there.
  const pages: [row: (y: number) => string, outside: string][] = [
    [padded('.'), '.'],
    [padded('#'), '#'],
    [(y) => picture.line((y + height) % height).repeat(2), '#'],
    [(y) => larger.line(Math.max(y, 0)), '#'],
  ];
  for (const [words, loop] of LOOPS) {
    for (const [when, [across, down]] of onEachAxis(words, loop, right)) {
      const [xs, ys] = [across(width), down(height)];
      for (const [row, outside] of pages) {
        const line = (y: number): string => {
          const cells = row(ys.from + y * (ys.step ?? 1));
          return Array.from(
            { length: xs.count },
            (_, x) => cells[xs.from + x * (xs.step ?? 1)] ?? outside,
          ).join('');
        };
        yield { when, draw: () => ({ height: ys.count, line }) };
      }
    }
  }
}
