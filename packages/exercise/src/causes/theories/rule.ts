// The theory that the program followed another rule, faithfully.
import type { Carpet, Pattern } from '@carpet/core';
import { type Axis, basesOf, isMixed, product } from '@carpet/core/internal';
import { type Answer, someLine } from '../../answer/lines.js';
import type { Picture } from '../../answer/picture.js';
import { blockSize } from '../../words/blocks.js';
import { type Cause, fits, type Theory } from '../cause.js';
import { blockSlips } from '../slips/blocks.js';
import { digitSlips } from '../slips/digits.js';
import { fillSlips } from '../slips/fill.js';
import { printingSlips } from '../slips/printing.js';
import { type Marks, ofLevels, type Task } from '../slips/slip.js';
import { triplingSlips } from '../slips/tripling.js';

const MOST_SIDE = 19683;
/** The likeliest first. */
const SLIPS = [printingSlips, blockSlips, fillSlips, digitSlips, triplingSlips];

/**
 * Two things may bear it out. The pattern of each level can be read off the answer, which says
 * what the program did. And the usual solutions are run with one slip each, which says why.
 */
export const otherRule: Theory = (given, picture) => {
  const { carpet, width, height, filled, empty } = picture;
  const { pattern, depth } = carpet;
  if (!given.complete || depth === 0 || Math.max(width, height) > MOST_SIDE) return undefined;
  if (filled.length !== empty.length || filled === empty) return undefined;
  // A cell that was never written may be printed as a NUL, or as a word.
  const lines = Array.from({ length: given.count }, (_, y) =>
    given.line(y).replace(/\0|undefined/g, () => empty),
  );
  const answer: Answer = { ...given, line: (y) => lines[y] };
  const isFilled = (x: number, y: number): boolean =>
    lines[y]?.startsWith(filled, x * filled.length) ?? false;
  const spell = (marks: string): string =>
    marks.replace(/#+|\.+/g, (run) => (run[0] === '#' ? filled : empty).repeat(run.length));
  // Many slips happen to draw the right picture. The first wrong line rules them out at once.
  const wrong = lines.findIndex(
    (line, y) => y < height && line.trimEnd() !== picture.line(y).trimEnd(),
  );
  const predicts = (marks?: Marks): boolean =>
    marks !== undefined &&
    (wrong < 0 ||
      wrong >= marks.height ||
      spell(marks.line(wrong)).trimEnd() === lines[wrong].trimEnd()) &&
    (answer.loose || marks.height === answer.count) &&
    fits(answer, { height: marks.height, line: (y) => spell(marks.line(y)) });

  if (!someLine(answer, (line) => line.includes(filled))) {
    const text =
      'Every cell is empty. Check that the smallest case is reached, and draws its cell.';
    const blank = { height, line: () => '.'.repeat(width) };
    return predicts(blank) ? [{ kind: 'blank-page', text }] : undefined;
  }
  const task: Task = { pattern, depth, width, height, isFilled };
  const levels = readLevels(carpet, isFilled, firstFilled(lines, filled));
  const found = predicts(ofLevels(levels)) ? describe(levels, picture) : undefined;
  // Very many slips lose whole levels, and the levels that are lost say more than any of them.
  if (found?.kind === 'levels') return [found];
  if (predicts(ofLevels(carpet.levels))) return undefined;

  const slips = new Set<string>();
  // The usual solutions know only one pattern.
  for (const family of isMixed(carpet.levels) ? [] : SLIPS) {
    for (const { when, draw } of family(task))
      if (!slips.has(when) && predicts(draw())) slips.add(when);
  }
  // Any picture is one level of some pattern, so that alone explains nothing.
  if (slips.size === 0) return found && depth > 1 ? [found] : undefined;
  return [{ kind: 'slip', text: '', ...found, slips: [...slips] }];
};

function firstFilled(lines: string[], filled: string): [number, number] {
  const y = lines.findIndex((line) => line.includes(filled));
  return [Math.floor(lines[y].indexOf(filled) / filled.length), y];
}

/** From one filled cell, changes the digits of one level at a time, and sees which stay filled. */
function readLevels({ levels }: Carpet, isFilled: Task['isFilled'], [x, y]: number[]): Pattern[] {
  return levels.map((pattern, index) => {
    const withDigit = (value: number, axis: Axis, digit: number): number => {
      const [base, ...finer] = basesOf(levels.slice(index), axis);
      const side = Number(product(finer));
      return value + (digit - (Math.floor(value / side) % base)) * side;
    };
    return pattern.map((line, row) =>
      line.replace(/./g, (_, column) =>
        isFilled(withDigit(x, 'columns', column), withDigit(y, 'rows', row)) ? '#' : '.',
      ),
    );
  });
}

function describe(levels: Pattern[], { carpet }: Picture): Cause | undefined {
  const { pattern, depth } = carpet;
  const all = levels.map((_, index) => index + 1);
  const wrong = all.filter((level) => `${levels[level - 1]}` !== `${carpet.levels[level - 1]}`);
  if (wrong.length === 0) return undefined;
  const names = wrong.map((level) => `level ${level} (${blockSize(carpet, level)})`).join(', ');

  if (wrong.every((level) => !levels[level - 1].join('').includes('.'))) {
    const hints: Record<string, string> = {
      '': 'There are no holes at all. Check the test for the middle block and, if the stars are drawn on a blank page, that its rows are not all the same list.',
      1: 'Only the largest holes are there. Apply the rule again inside each block that is kept.',
      [depth]:
        'Only the smallest holes are there. Test every block size, not only the last digit of x and y.',
    };
    const made = all.filter((level) => !wrong.includes(level)).join();
    const hint = hints[made] ?? 'Check where the recursion or the loop starts and stops.';
    return { kind: 'levels', text: `Holes are missing at ${names}. ${hint}` };
  }

  const yours = Object.fromEntries(
    wrong.map((level) => [`your level ${level}`, levels[level - 1]]),
  );
  if (new Set(levels.map(String)).size === 1 && !isMixed(carpet.levels)) {
    const text = 'This is the carpet of another pattern: the wrong blocks are kept at every level.';
    return { kind: 'pattern', text, patterns: { right: pattern, yours: levels[0] } };
  }
  const isCorner = wrong.every((level) => /^#\.*$/.test(levels[level - 1].join('')));
  const text = isCorner
    ? `Only the top-left block is drawn at ${names}.`
    : `The wrong blocks are kept at ${names}.`;
  return { kind: 'mixed', text, patterns: { right: carpet.levels[wrong[0] - 1], ...yours } };
}
