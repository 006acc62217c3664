import type { Carpet } from '@carpet/core';
import { words } from '@carpet/core/internal';
import { stackOf } from '../frame/layers.js';
import { isCarpet, type Scene } from '../frame/scene.js';
import {
  cellOnPaper,
  cellsOf,
  checkPathCells,
  type Fill,
  fillsOf,
  pageOf,
  strokeOf,
} from '../loops/page.js';
import { BLACK } from '../options/color.js';
import type { Drawable, SvgOptions } from '../options/types.js';
import { type Batch, type Format, type Text, writeText } from '../output/job.js';
import { drawString } from '../output/string.js';
import { compactPicture } from './svg/compact.js';
import { colored, round } from './svg/markup.js';
import { filledPaths, MOST_PATH_BYTES, outlinePaths, pathBytes } from './svg/paths.js';

const BROWSERS_ONLY = /* @__PURE__ */ words`this SVG is too detailed for plain paths, so it has a compact form that suits browsers only. For other programs, use a smaller {depth} or a {window}.`;

export const svg: Format<Iterable<Batch>> = {
  traits: ['picture', 'paths'],
  prepare(scene, settings) {
    const { outline, color = BLACK } = settings;
    const page = pageOf(scene, settings);
    const stack = stackOf(scene, settings);
    const carpet = outline ? undefined : wholeCarpet(scene);
    if (!carpet) checkPathCells('an SVG of paths', scene);
    const [width, height] = page.size.map((side) => round(side) + page.unit);
    const viewBox = [...page.view.start, ...page.view.size].map(round).join(' ');
    const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}" preserveAspectRatio="none">\n`;

    function* batches(): Generator<Batch> {
      let groups: Iterable<Text>[];
      if (outline) {
        const stroke = Number(strokeOf(page, settings).toPrecision(7));
        groups = [
          group(
            `fill="none" ${colored('stroke', color)} stroke-width="${stroke}"`,
            outlinePaths(cellsOf(scene)),
          ),
        ];
      } else {
        const fills = fillsOf(stack, page);
        groups = fills.map((fill) =>
          group(`${colored('fill', fill.color)} fill-rule="evenodd"`, filledPaths(fill)),
        );
        if (carpet && (yield* isTooDetailed(fills))) {
          yield { chunks: [], done: 0, advice: BROWSERS_ONLY };
          groups = [[[compactPicture(carpet, stack, page), 1]]];
        }
      }
      yield* writeText(root, groups, '</svg>\n');
    }
    const part = outline ? { scene, cell: cellOnPaper(page) } : undefined;
    return { part, width: Number(scene.width), height: Number(scene.height), batches: batches() };
  },
};

/** An SVG document of plain paths, or a compact one for a whole `Carpet` that is too detailed. */
export function toSvg(source: Drawable, options: SvgOptions = {}): string {
  return drawString(svg, source, options);
}

function wholeCarpet({ source, window }: Scene): Carpet | undefined {
  const isWhole = window.width === source.width && window.height === source.height;
  return isWhole && isCarpet(source) ? source : undefined;
}

function* isTooDetailed(fills: Fill[]): Generator<Batch, boolean> {
  let total = 0;
  // The finest come last, and settle it soonest.
  for (const { cells } of fills.toReversed()) {
    const before = total;
    for (const { bytes } of cells ? pathBytes(cells) : []) {
      total = before + bytes;
      if (total > MOST_PATH_BYTES) return true;
      yield { chunks: [], done: 0 };
    }
  }
  return false;
}

function* group(attributes: string, shapes: Iterable<Text>): Generator<Text> {
  yield [`<g ${attributes}>\n`, 0];
  yield* shapes;
  yield ['</g>\n', 1];
}
