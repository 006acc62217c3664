import { Carpet } from '@carpet/core';
import { frame } from '../frame.js';
import type { Scene } from '../scene.js';
import { pathData } from './paths.js';

/** The finest levels are one path of at most this many cells, since readers limit references. */
const LEAF_CELLS = 81 * 81;

/**
 * The filled or the empty cells of a whole carpet, in a few kilobytes: one rectangle, under a mask
 * of holes. Cells drawn one by one would show hairline seams where they meet.
 */
export function maskedCells(carpet: Carpet, scene: Scene, filled: boolean): string {
  const { pattern, depth } = carpet;
  const { margin, invert } = scene;
  const [columns, rows] = [pattern[0].length, pattern.length];
  // Ids follow the content, so that several pictures can share an HTML page.
  let hash = 0;
  for (const unit of [pattern, depth, margin, invert, filled].join()) {
    hash = (Math.imul(hash, 16777619) ^ unit.charCodeAt(0)) >>> 0;
  }
  const id = `c${hash.toString(36)}-`;
  const holes = (levels: number): string =>
    `<path d="${pathData(frame(new Carpet(levels, pattern), { invert: true }))}"`;
  const use = (level: number, x: number, y: number): string =>
    `<use xlink:href="#${id}${level}" x="${x}" y="${y}"`;

  let level = Math.min(depth, 1);
  while (level < depth && (columns * rows) ** (level + 1) <= LEAF_CELLS) level++;
  let defs = `${holes(level)} id="${id}${level}"/>\n`;
  for (; level < depth; level++) {
    const [width, height] = [columns ** level, rows ** level].map(Math.round);
    const blocks = pattern.flatMap((row, y) =>
      [...row].map((cell, x) => (cell === '#' ? `${use(level, x * width, y * height)}/>` : '')),
    );
    const largest = `${holes(1)} transform="scale(${width} ${height})"/>`;
    defs += `<g id="${id}${level + 1}">${largest}${blocks.join('')}</g>\n`;
  }

  // The margin belongs to the empty cells.
  const reach = (grow: number): string =>
    `x="${margin - grow}" y="${margin - grow}" width="${Number(carpet.width) + 2 * grow}" height="${Number(carpet.height) + 2 * grow}"`;
  const shade = (shown: boolean): string => ` fill="${shown ? '#fff' : '#000'}"/>`;
  // The mask overshoots the rectangle, or their shared edge would be smoothed twice.
  const around = reach(margin + Math.ceil(Number(scene.width + scene.height) / 64));
  const kept = filled !== invert;
  const ground =
    filled || kept
      ? `<rect ${around}${shade(kept)}`
      : `<rect ${around}${shade(true)}<rect ${reach(0)}${shade(false)}`;
  // Holes that touch the pattern's border meet their neighbours, and smoothing would seam them.
  const meet = pattern.some((row, y) => (y % (rows - 1) ? /^\.|\.$/ : /\./).test(row));
  const edges = meet ? ' shape-rendering="crispEdges"' : '';
  return `<defs>${defs}<mask id="${id}m" maskUnits="userSpaceOnUse" ${around}><g fill-opacity="1"${edges}>${ground}${use(depth, margin, margin)}${shade(!kept)}</g></mask></defs>
<rect ${reach(filled ? 0 : margin)} mask="url(#${id}m)"/>\n`;
}
