import type { Carpet, Raster } from '@carpet/core';
import { checkSides, SHRINK, words } from '@carpet/core/internal';
import { rasterOf } from '../frame/frame.js';
import { createScene, isCarpet, type Scene } from '../frame/scene.js';
import { fitWidth } from '../frame/size.js';
import {
  BLACK,
  type Color,
  CURRENT,
  hexOf,
  isOpaque,
  isVisible,
  opaque,
  WHITE,
} from '../options/color.js';
import { tooLarge } from '../options/refuse.js';
import type { Settings } from '../options/table.js';
import type { Source, SvgOptions } from '../options/types.js';
import type { Batch, Format } from '../output/job.js';
import { drawString } from '../output/string.js';
import { compactOf } from './svg/compact.js';
import { filledPaths, type Markup, MOST_PATH_BYTES, outlinePaths, pathBytes } from './svg/paths.js';

type Colors = Record<'filled' | 'empty', Color>;

const MAX_PATH_CELLS = 2 ** 26;
const BROWSERS_ONLY = /* @__PURE__ */ words`this SVG is too detailed for plain paths, so it has a compact form that suits browsers only. For other programs, use a smaller {depth} or a {window}.`;

/** One colour's share of the picture: the attributes of its group, and its shapes. */
type Group = [attributes: string, shapes: Iterable<Markup>];

export const svg: Format<Iterable<Batch>> = {
  traits: ['picture', 'paths'],
  prepare(scene, settings) {
    const { outline, color = BLACK, background = WHITE } = settings;
    const colors = { filled: color, empty: background };
    const size = sizeOf(scene, settings);
    // The scale is in the size; a unit is always one cell.
    const raster = rasterOf({ ...scene, scale: 1 });
    const { width, height } = raster;
    const carpet = outline ? undefined : wholeCarpet(scene);
    if (!carpet && width * height > MAX_PATH_CELLS) {
      tooLarge(`an SVG of paths for ${width} × ${height} cells`, '2^26 cells', SHRINK);
    }
    const root = `<svg xmlns="http://www.w3.org/2000/svg" ${size.attributes} viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">\n`;

    function* batches(): Generator<Batch> {
      if (outline) {
        const stroke = round(Math.min(0.2, size.hairline * width));
        const attributes = `fill="none" ${colored('stroke', colors.filled)} stroke-width="${stroke}"`;
        yield* write(root, [[attributes, outlinePaths(raster)]]);
      } else if (carpet && (yield* isTooDetailed(raster))) {
        yield { chunks: [], done: 0, advice: BROWSERS_ONLY };
        yield* write(root, [compactGroup(carpet, scene, colors, root)]);
      } else yield* write(root, plainGroups(raster, colors));
    }
    return { width, height, batches: batches() };
  },
};

/** An SVG document of plain paths, or a compact one for a whole `Carpet` that is too detailed. */
export function toSvg(source: Source, options: SvgOptions = {}): string {
  return drawString(svg, source, options);
}

function wholeCarpet({ source, window }: Scene): Carpet | undefined {
  const isWhole = window.width === source.width && window.height === source.height;
  return isWhole && isCarpet(source) ? source : undefined;
}

function* isTooDetailed(raster: Required<Raster>): Generator<Batch, boolean> {
  for (const { bytes } of pathBytes(raster)) {
    if (bytes > MOST_PATH_BYTES) return true;
    yield { chunks: [], done: 0 };
  }
  return false;
}

function plainGroups(raster: Required<Raster>, { filled, empty }: Colors): Group[] {
  const fill = (color: Color): string => `${colored('fill', color)} fill-rule="evenodd"`;
  const sheet: Markup = [`<path d="M0 0h${raster.width}v${raster.height}H0z"/>\n`, 0];
  const groups: Group[] = [];
  if (isVisible(empty)) {
    // A background may lie under the filled cells only if they hide it.
    const holes = filledPaths(rasterOf(createScene(raster, { invert: true })));
    groups.push([fill(empty), !isOpaque(filled) ? holes : [sheet]]);
  }
  if (isVisible(filled)) groups.push([fill(filled), filledPaths(raster)]);
  return groups;
}

function compactGroup(
  carpet: Carpet,
  scene: Scene,
  { filled, empty }: Colors,
  root: string,
): Group {
  const { margin, invert } = scene;
  const id = idOf(
    JSON.stringify([carpet.levels, invert, cssOf(filled), cssOf(empty), filled, empty, root]),
  );
  const compact = compactOf(carpet, id);
  const area = (grow: number): string =>
    `x="${-grow}" y="${-grow}" width="${Number(scene.width) + 2 * grow}" height="${Number(scene.height) + 2 * grow}"`;
  // A mask overshoots its rectangle, or their shared edge would be smoothed twice.
  const around = area(Math.ceil(Number(scene.width + scene.height) / 64));
  const picture = (ink: string, ground: string): string =>
    `<rect ${around} fill="${ground}"/><g transform="translate(${margin} ${margin})">${invert ? compact.draw(ground, ink) : compact.draw(ink, ground)}</g>`;
  const masked = (name: string, color: Color, mask: string): string =>
    isVisible(color)
      ? `<mask id="${id}${name}" maskUnits="userSpaceOnUse" ${around}>${mask}</mask><rect ${area(0)} ${colored('fill', color)} mask="url(#${id}${name})"/>\n`
      : '';
  const body =
    isOpaque(filled) && isOpaque(empty)
      ? picture(cssOf(filled), cssOf(empty))
      : masked('e', empty, picture('#000', '#fff')) + masked('f', filled, picture('#fff', '#000'));
  const markup = `<defs>${compact.defs}</defs>\n${body}\n`;
  return ['xmlns:xlink="http://www.w3.org/1999/xlink"', [[markup, 1]]];
}

/** Ids follow the content, so that several pictures can share an HTML page. */
function idOf(content: string): string {
  let hash = 0;
  for (const unit of content) hash = (Math.imul(hash, 16777619) ^ unit.charCodeAt(0)) >>> 0;
  return `c${hash.toString(36)}-`;
}

function* write(root: string, groups: Group[]): Generator<Batch> {
  const encoder = new TextEncoder();
  let pending = root;
  for (const [index, [attributes, shapes]] of groups.entries()) {
    pending += `<g ${attributes}>\n`;
    for (const [text, done] of shapes) {
      pending += text;
      const chunks = pending.length > 2 ** 16 ? [encoder.encode(pending)] : [];
      if (chunks.length) pending = '';
      yield { chunks, done: (index + done) / groups.length };
    }
    pending += '</g>\n';
  }
  yield { chunks: [encoder.encode(`${pending}</svg>\n`)], done: 1 };
}

/** The size on the page, and the share of its width that is a pixel or a tenth of a millimetre. */
function sizeOf(scene: Scene, settings: Settings): { attributes: string; hairline: number } {
  const { value, unit = '', inches } = settings.width ?? {};
  const scale = BigInt(scene.scale);
  checkSides(scene.width * scale, scene.height * scale);
  const [width, height] =
    value && unit
      ? [value, round((value * Number(scene.height)) / Number(scene.width))]
      : fitWidth(scene, value ?? Number(scene.width * scale));
  return {
    attributes: `width="${width}${unit}" height="${height}${unit}"`,
    hairline: 1 / (inches ? inches * 254 : width),
  };
}

/** The opacity is the group's, so that strips which overlap do not darken each other. */
function colored(property: string, color: Color): string {
  return `${property}="${cssOf(color)}"${isOpaque(color) ? '' : ` opacity="${round(color[3] / 255)}"`}`;
}

function cssOf(color: Color): string {
  return color === CURRENT ? 'currentColor' : hexOf(opaque(color));
}

function round(value: number): number {
  return Number(value.toPrecision(7));
}
