import { Carpet } from '@carpet/core';
import type { Paint } from '../io/terminal.js';
import { blockSize, power } from './words.js';

/** The most cells on a side that are shown, and the side of the corner shown in place of more. */
const READABLE = 81;
const CORNER = 32;
const MOST_LISTED = 6;

/** The carpet after each level, with that level's rule. */
export function explainStages(carpet: Carpet, paint: Paint): string[] {
  const { pattern, depth } = carpet;
  const base = Math.max(pattern.length, pattern[0].length);
  const whole = base ** depth <= READABLE;
  let shown = whole ? depth : 1;
  while (!whole && base ** (shown + 1) <= CORNER) shown++;
  const hidden = depth - shown;

  // Any kept block is itself a small carpet. Each cell notes the level that removes it, or 0.
  const block = new Carpet(shown, pattern);
  const [width, height] = [block.width, block.height].map((side) =>
    Math.min(Number(side), READABLE),
  );
  const removedAt = Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x) => block.trace(x, y).find(({ kept }) => !kept)?.level ?? 0,
    ),
  );
  const stage = (level: number): string[] => {
    const cell = (at: number): string =>
      at === 0 || at > level ? '*' : at < level ? ' ' : paint('highlight', ' ');
    return removedAt.map((row) => row.map(cell).join(''));
  };

  const lines = [
    `The ${blockSize(carpet, 0)} carpet starts with every cell filled, and has ${depth} ${depth === 1 ? 'level' : 'levels'}.`,
    `Each level cuts every filled block into ${pattern[0].length} × ${pattern.length}, and removes the parts marked "." here:`,
    '',
    ...pattern.map((row) => `  ${row}`),
    '',
    'In the rules, x and y count from 0, / divides and rounds down, and % is the remainder.',
  ];
  if (!whole) {
    const which =
      pattern[0][0] === '#'
        ? 'its top-left corner'
        : 'the first filled block from its top-left corner, which is empty';
    lines.push(
      `It is too wide to read, so the pictures show ${which}: ${width} × ${height} cells.`,
    );
  }
  for (let level = 1; level <= hidden; level++) {
    if (level <= MOST_LISTED)
      lines.push(
        '',
        ...rule(carpet, level, paint),
        'Its holes lie outside the part that is shown.',
      );
    else if (level === hidden) lines.push('', `It goes on in this way to level ${hidden}.`);
  }
  lines.push(
    '',
    paint('bold', hidden ? `Before level ${hidden + 1}:` : 'At the start:'),
    '',
    ...stage(0),
  );
  for (let level = 1; level <= shown; level++) {
    lines.push('', ...rule(carpet, hidden + level, paint), '', ...stage(level));
  }
  return lines;
}

function rule(carpet: Carpet, level: number, paint: Paint): string[] {
  const { pattern, depth } = carpet;
  const [columns, rows] = [pattern[0].length, pattern.length];
  const holes = pattern.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === '.' ? [`(${x}, ${y})`] : [])),
  );
  const kept = columns * rows - holes.length;
  const count = BigInt(holes.length) * BigInt(kept) ** BigInt(level - 1);
  const many =
    count < 1e9
      ? `${count}`
      : `${holes.length > 1 ? `${holes.length} × ` : ''}${power(kept, level - 1)}`;
  const digit = (axis: string, base: number): string =>
    `${axis}${level < depth ? ` / ${power(base, depth - level)}` : ''} % ${base}`;
  const places =
    holes.length > 0 && holes.length <= MOST_LISTED ? holes.join(' or ') : 'a "." in the pattern';
  return [
    paint(
      'bold',
      `Level ${level} removes ${many} ${count === 1n ? 'block' : 'blocks'} of ${blockSize(carpet, level)}.`,
    ),
    `A cell goes if (${digit('x', columns)}, ${digit('y', rows)}) is ${places}.`,
  ];
}
