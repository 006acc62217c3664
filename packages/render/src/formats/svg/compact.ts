import { Carpet, type Pattern, type Raster } from '@carpet/core';
import { rasterOf } from '../../frame/frame.js';
import { createScene } from '../../frame/scene.js';
import { pathData } from './paths.js';

/** The finest levels are one path of at most this many cells, since readers limit references. */
const LEAF_CELLS = 2 ** 16;

/** Definitions that build a whole carpet from copies of its smaller self. */
export interface Compact {
  defs: string;
  /** Markup that paints the filled cells in one opaque colour, and the holes in another. */
  draw(filled: string, holes: string): string;
}

/**
 * Shapes that abut show a seam. So if no hole touches the pattern's rim, the holes are drawn, which
 * then never meet. Otherwise the filled cells are, with a bridge wherever two blocks join.
 */
export function compactOf(carpet: Carpet, id: string): Compact {
  const { levels, depth } = carpet;
  const drawsHoles = levels.every(hasSolidRim);
  /** A block that holds so many of the finest levels. */
  const part = (count: number): Carpet => Carpet.fromLevels(levels.slice(-count));
  const cells = (block: Carpet): string => dataOf(block, drawsHoles);
  const use = (name: string | number, x = 0, y = 0): string =>
    `<use xlink:href="#${id}${name}" x="${x}" y="${y}"/>`;

  let level = 1;
  while (level < depth && part(level + 1).width * part(level + 1).height <= LEAF_CELLS) level++;
  let defs = `<path id="${id}${level}" d="${cells(part(level))}"/>\n`;
  for (; level < depth; level++) {
    const [block, pattern] = [part(level), levels[depth - 1 - level]];
    const [width, height] = [Number(block.width), Number(block.height)];
    let group = '';
    if (drawsHoles)
      group += `<path d="${cells(new Carpet(1, pattern))}" transform="scale(${width} ${height})"/>`;
    else {
      defs += `<path id="${id}x${level}" d="${bridge(block, 'x')}"/>\n`;
      defs += `<path id="${id}y${level}" d="${bridge(block, 'y')}"/>\n`;
    }
    for (const [row, line] of pattern.entries()) {
      for (let column = 0; column < line.length; column++) {
        if (line[column] !== '#') continue;
        const [x, y] = [column * width, row * height];
        group += use(level, x, y);
        if (drawsHoles) continue;
        if (line[column - 1] === '#') group += use(`x${level}`, x - 1, y);
        if (pattern[row - 1]?.[column] === '#') group += use(`y${level}`, x, y - 1);
      }
    }
    defs += `<g id="${id}${level + 1}">${group}</g>\n`;
  }

  const draw = (filled: string, holes: string): string => {
    const [under, over] = drawsHoles ? [filled, holes] : [holes, filled];
    const sheet = `<rect width="${carpet.width}" height="${carpet.height}" fill="${under}"/>`;
    return `${sheet}<g fill="${over}">${use(depth)}</g>`;
  };
  return { defs, draw };
}

function hasSolidRim(pattern: Pattern): boolean {
  const sides = pattern.map((row) => row[0] + row.at(-1));
  return ![pattern[0], pattern.at(-1), ...sides].join('').includes('.');
}

/** The cells on both sides of the join between a block and its copy, next along an axis. */
function bridge(block: Carpet, axis: 'x' | 'y'): string {
  const { width, height } = block;
  if (axis === 'y') {
    const [bottom, top] = [height - 1n, 0n].map((y) => block.view({ x: 0, y, width, height: 1 }));
    return dataOf({ width: top.width, height: 2, row: (y) => (y ? top : bottom).row(0) });
  }
  const [right, left] = [width - 1n, 0n].map((x) => block.view({ x, y: 0, width: 1, height }));
  const row = (y: number): Uint8Array => Uint8Array.of(right.row(y)[0] | (left.row(y)[0] >> 1));
  return dataOf({ width: 2, height: left.height, row });
}

function dataOf(source: Carpet | Raster, invert = false): string {
  return Array.from(pathData(rasterOf(createScene(source, { invert }))), ([text]) => text).join('');
}
