import { Carpet, type Raster } from '@carpet/core';
import { type Color, isOpaque, isVisible } from '../../options/color.js';
import { hasSolidRim } from '../../page/fills.js';
import type { Area, Page } from '../../page/page.js';
import { rasterOf } from '../../scene/frame.js';
import type { Stack } from '../../scene/layers.js';
import { createScene } from '../../scene/scene.js';
import { colored, cssOf, round } from './markup.js';
import { pathData } from './paths.js';

/** The finest levels are one path of at most this many cells, since readers limit references. */
const LEAF_CELLS = 2 ** 16;

/**
 * A whole carpet, from copies of its smaller self. Shapes that abut show a seam. So if no hole
 * touches a pattern's rim, the holes are drawn, which then never meet; otherwise the filled cells.
 */
export function compactPicture(carpet: Carpet, { background, layers }: Stack, page: Page): string {
  const { margin, border, invert } = layers[0].scene;
  const colors = [background, ...layers.map(({ color }) => color)];
  const filled = colors[colors.length - 1];
  const id = idOf(
    JSON.stringify([carpet.levels, margin, border, invert, colors, colors.map(cssOf), page]),
  );
  const drawsHoles = carpet.levels.every(hasSolidRim);
  const parts = layers.map(({ scene }) => carpet.atDepth(scene.through ?? carpet.depth));
  const defs = parts.map((part, index) => definitions(part, `${id}${index}-`, drawsHoles)).join('');
  const inset = (cells: number): Area => ({
    start: [cells, cells],
    size: [page.picture.size[0] - 2 * cells, page.picture.size[1] - 2 * cells],
  });
  // A mask overshoots its rectangle, or their shared edge would be smoothed twice.
  const spare = Math.ceil((page.sheet.size[0] + page.sheet.size[1]) / 64);
  const around = attributesOf(page.sheet, spare);

  function picture(paint: (color: Color) => string): string {
    const inside = (invert ? colors.toReversed() : colors).map(paint);
    const copies = parts.map((part, index) => {
      const scale = `scale(${carpet.width / part.width} ${carpet.height / part.height})`;
      const fill = inside[drawsHoles ? index : index + 1];
      return `<use xlink:href="#${id}${index}-${part.depth}" transform="${scale}" fill="${fill}"/>`;
    });
    return [
      `<rect ${around} fill="${paint(background)}"/>`,
      border > 0 ? `<rect ${attributesOf(inset(margin))} fill="${paint(filled)}"/>` : '',
      `<rect ${attributesOf(inset(margin + border))} fill="${inside.at(drawsHoles ? -1 : 0)}"/>`,
      `<g transform="translate(${margin + border} ${margin + border})">`,
      ...(drawsHoles ? copies.toReversed() : copies),
      '</g>',
    ].join('');
  }

  /** A colour that can be seen through must not lie on another, so each has a mask. */
  const masked = (color: Color, index: number): string => {
    const mask = picture((other) => (other === color ? '#fff' : '#000'));
    return `<mask id="${id}m${index}" maskUnits="userSpaceOnUse" ${around}>${mask}</mask><rect ${attributesOf(page.sheet)} ${colored('fill', color)} mask="url(#${id}m${index})"/>\n`;
  };
  const body = colors.every(isOpaque)
    ? picture(cssOf)
    : [...new Set(colors)].filter(isVisible).map(masked).join('');
  return `<g xmlns:xlink="http://www.w3.org/1999/xlink">\n<defs>${defs}</defs>\n${body}\n</g>\n`;
}

function attributesOf({ start, size }: Area, grow = 0): string {
  const [x, y] = start.map((at) => round(at - grow));
  const [width, height] = size.map((side) => round(side + 2 * grow));
  return `x="${x}" y="${y}" width="${width}" height="${height}"`;
}

/** Ids follow the content, so that several pictures can share an HTML page. */
function idOf(content: string): string {
  let hash = 0;
  for (const unit of content) hash = (Math.imul(hash, 16777619) ^ unit.charCodeAt(0)) >>> 0;
  return `c${hash.toString(36)}-`;
}

/** Defines `id` and the depth as a carpet's holes, or as its cells with a bridge at every join. */
function definitions(carpet: Carpet, id: string, drawsHoles: boolean): string {
  const { levels, depth } = carpet;
  if (depth === 0) return `<path id="${id}0" d="${drawsHoles ? '' : 'M0 0h1v1H0z'}"/>\n`;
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
    const hasCorners = [0, width - 1].every((x) => block.get(x, 0) && block.get(x, height - 1));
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
        const [left, above, between] = [
          line[column - 1],
          pattern[row - 1]?.[column],
          pattern[row - 1]?.[column - 1],
        ];
        if (left === '#') group += use(`x${level}`, x - 1, y);
        if (above === '#') group += use(`y${level}`, x, y - 1);
        const isCrossing = hasCorners && left + above + between === '###';
        if (isCrossing) group += `<path d="M${x - 1} ${y - 1}h2v2h-2z"/>`;
      }
    }
    defs += `<g id="${id}${level + 1}">${group}</g>\n`;
  }
  return defs;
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
