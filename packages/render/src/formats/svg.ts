import { type Color, colorsOf } from '../color/color.js';
import type { Format, Step } from '../format.js';
import { frame, rasterOf } from '../frame.js';
import type { Source, SvgOptions } from '../options.js';
import { badOption, checkSides, SHRINK, tooLarge } from '../refuse.js';
import { isCarpet, type Scene } from '../scene.js';
import { maskedCells } from '../svg/mask.js';
import { filledPaths, type Markup, outlinePaths, STRIP_CELLS } from '../svg/paths.js';
import { drawString } from '../text/string.js';
import { fitWidth, parseWidth } from '../width.js';

const MAX_PATH_CELLS = 2 ** 26;

/** One colour's share of the picture: the attributes of its group, and its shapes. */
type Layer = [attributes: string, shapes: Iterable<Markup>];

export const svg: Format<Iterable<Step>> = {
  honours: ({ outline }) => [
    'color',
    'width',
    'outline',
    ...(outline ? [] : ['background' as const]),
  ],
  prepare(scene, options) {
    const { outline = false } = options;
    if (typeof outline !== 'boolean') badOption('outline', outline, 'true or false');
    const { filled, empty } = colorsOf(options);
    const size = sizeOf(scene, options);
    // The scale is in the size; a unit is always one cell.
    const raster = rasterOf({ ...scene, scale: 1 });
    const { width, height } = raster;
    const { source, window } = scene;
    const whole = window.width === source.width && window.height === source.height;
    const carpet = whole && !outline && isCarpet(source) && source;
    if (!carpet && width * height > MAX_PATH_CELLS) {
      tooLarge(`an SVG of paths for ${width} × ${height} cells`, '2^26 cells', SHRINK);
    }

    function* cellsOf(cells: boolean): Generator<Markup> {
      if (carpet) yield [maskedCells(carpet, scene, cells), 1];
      else yield* filledPaths(frame(raster, { invert: !cells }));
    }
    // Strips meet along rows, where smoothing would show a seam.
    const strips = !carpet && height > STRIP_CELLS / width ? ' shape-rendering="crispEdges"' : '';
    const fill = (color: Color): string => `${paint('fill', color)} fill-rule="evenodd"${strips}`;
    const layers: Layer[] = [];
    if (outline) {
      const stroke = round(Math.min(0.2, size.hairline * width));
      const attributes = `fill="none" ${paint('stroke', filled)} stroke-width="${stroke}"`;
      layers.push([attributes, outlinePaths(raster)]);
    } else {
      // A background may lie under the filled cells only if they hide it.
      const sheet: Markup = [`<rect width="${width}" height="${height}"/>\n`, 0];
      if (empty.alpha) layers.push([fill(empty), filled.alpha < 255 ? cellsOf(false) : [sheet]]);
      if (filled.alpha) layers.push([fill(filled), cellsOf(true)]);
    }

    const link = carpet ? ' xmlns:xlink="http://www.w3.org/1999/xlink"' : '';
    const root = `<svg xmlns="http://www.w3.org/2000/svg"${link} ${size.attributes} viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">\n`;
    return { width, height, steps: write(root, layers) };
  },
};

/** An SVG document. That of a whole `Carpet` is a few kilobytes; anything else becomes paths. */
export function toSvg(source: Source, options: SvgOptions = {}): string {
  return drawString(svg, source, options);
}

function* write(root: string, layers: Layer[]): Generator<Step> {
  const encoder = new TextEncoder();
  let pending = root;
  for (const [index, [attributes, shapes]] of layers.entries()) {
    pending += `<g ${attributes}>\n`;
    for (const [text, done] of shapes) {
      pending += text;
      const chunks = pending.length > 2 ** 16 ? [encoder.encode(pending)] : [];
      if (chunks.length) pending = '';
      yield { chunks, done: (index + done) / layers.length };
    }
    pending += '</g>\n';
  }
  yield { chunks: [encoder.encode(`${pending}</svg>\n`)], done: 1 };
}

/** The size on the page, and the share of its width that is a pixel or a tenth of a millimetre. */
function sizeOf(scene: Scene, options: SvgOptions): { attributes: string; hairline: number } {
  const { value, unit = '', inches } = parseWidth(options) ?? {};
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

function paint(property: string, { css, alpha }: Color): string {
  return `${property}="${css}"${alpha < 255 ? ` ${property}-opacity="${round(alpha / 255)}"` : ''}`;
}

function round(value: number): number {
  return Number(value.toPrecision(7));
}
