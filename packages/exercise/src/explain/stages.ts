import { Carpet, type Pattern } from '@carpet/core';
import { type Axis, isMixed, shapeOf, showProduct } from '@carpet/core/internal';
import { blockSide, blockSize } from '../words/blocks.js';
import { type Passage, type Phrase, toned } from '../words/passage.js';

/** The most cells on a side that are shown, and the side of the corner shown in place of more. */
const READABLE = 81;
const CORNER = 32;
const MOST_LISTED = 6;

/** The carpet after each level, with that level's rule. */
export function explainStages(carpet: Carpet): Passage[] {
  const { pattern, levels, depth } = carpet;
  // Any kept block is itself a small carpet, of the finest levels.
  const finest = (count: number): Carpet =>
    count > 0 ? Carpet.fromLevels(levels.slice(-count)) : carpet.atDepth(0);
  const whole = longerSide(carpet) <= READABLE;
  let shown = whole ? depth : 1;
  while (shown < depth && longerSide(finest(shown + 1)) <= CORNER) shown++;
  const hidden = depth - shown;

  // Each cell notes the level that removes it, or 0.
  const block = finest(shown);
  const [width, height] = [block.width, block.height].map((side) =>
    Math.min(Number(side), READABLE),
  );
  const removedAt = Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: width },
      (_, x) => block.trace(x, y).find(({ kept }) => !kept)?.level ?? 0,
    ),
  );
  const stage = (level: number): Passage => {
    const cell = (at: number): Phrase =>
      at === 0 || at > level ? '*' : toned(at === level && 'new', ' ');
    return { figure: removedAt.map((row) => row.map(cell)) };
  };

  const lines: Passage[] = [
    `The ${blockSize(carpet, 0)} carpet starts with every cell filled, and has ${depth} ${depth === 1 ? 'level' : 'levels'}.`,
    ...(isMixed(levels) ? ['Each level has a pattern of its own.'] : cuts('Each level', pattern)),
    '',
    'In the rules, x and y count from 0, / divides and rounds down, and % is the remainder.',
  ];
  if (!whole) {
    const which = levels.slice(0, hidden).every((level) => level[0][0] === '#')
      ? 'its top-left corner'
      : 'the first filled block from its top-left corner, which is empty';
    lines.push(
      `It is too wide to read, so the pictures show ${which}: ${width} × ${height} cells.`,
    );
  }
  for (let level = 1; level <= hidden; level++) {
    if (level <= MOST_LISTED)
      lines.push('', ...rule(carpet, level), 'Its holes lie outside the part that is shown.');
    else if (level === hidden) lines.push('', `It goes on in this way to level ${hidden}.`);
  }
  lines.push(
    '',
    toned('strong', hidden ? `Before level ${hidden + 1}:` : 'At the start:'),
    '',
    stage(0),
  );
  for (let level = 1; level <= shown; level++) {
    lines.push('', ...rule(carpet, hidden + level), '', stage(level));
  }
  return lines;
}

export function longerSide({ width, height }: Carpet): bigint {
  return width > height ? width : height;
}

function cuts(subject: string, pattern: Pattern): Passage[] {
  return [
    `${subject} cuts every filled block into ${pattern[0].length} × ${pattern.length}, and removes the parts marked "." here:`,
    '',
    { figure: pattern.map((row) => `  ${row}`) },
  ];
}

function rule(carpet: Carpet, level: number): Passage[] {
  const { levels, depth } = carpet;
  const pattern = levels[level - 1];
  const [columns, rows] = [pattern[0].length, pattern.length];
  const holes = pattern.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === '.' ? [`(${x}, ${y})`] : [])),
  );
  const many = showProduct([
    holes.length,
    ...levels.slice(0, level - 1).map((above) => shapeOf(above).kept),
  ]);
  const digit = (name: string, axis: Axis, base: number): string => {
    const side = blockSide(carpet, level, axis);
    return `${name}${level < depth ? ` / ${side.includes('*') ? `(${side})` : side}` : ''} % ${base}`;
  };
  const places =
    holes.length > 0 && holes.length <= MOST_LISTED ? holes.join(' or ') : 'a "." in the pattern';
  return [
    toned(
      'strong',
      `Level ${level} removes ${many} ${many === '1' ? 'block' : 'blocks'} of ${blockSize(carpet, level)}.`,
    ),
    ...(isMixed(levels) ? [...cuts('It', pattern), ''] : []),
    `A cell goes if (${digit('x', 'columns', columns)}, ${digit('y', 'rows', rows)}) is ${places}.`,
  ];
}
