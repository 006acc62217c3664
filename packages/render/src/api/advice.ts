// The way out, if a picture is right but will disappoint.
import type { Words } from '@carpet/core';
import { densityOf, words } from '@carpet/core/internal';
import { advise, type Batch, type Job } from '../job/job.js';
import { isBuiltIn } from '../options/palette.js';
import type { Settings, Trait } from '../options/table.js';
import { deepest } from '../scene/depth.js';
import { DEFAULT_DPI, spansOf } from '../scene/place.js';
import { type Fractal, hasLevels, isRandom, levelsOf, type Scene } from '../scene/scene.js';

/** Pillow opens no more than this, and other readers stop soon after. */
const MOST_PIXELS = 178_956_970;
/** The share of full colour below which the darkest pixel is hard to see. */
const FAINT = 0.1;

export function* adviceOn(
  job: Job,
  traits: Trait[],
  scene: Scene,
  settings: Settings,
): Generator<Batch> {
  yield* job.checks ?? [];
  const { width, height } = job;
  const { source } = scene;
  if (settings.sponge && !traits.includes('sponge'))
    yield advise(
      words`only the STL, 3MF or npy is a {sponge}; the other output is the flat carpet. To draw the sponge, use "carpet solid", or a Solid.`,
    );
  if (settings.sponge && isRandom(source))
    yield advise(
      words`a random {sponge} is one picture drilled three ways, so its tunnels are straight. For chance in every block, use "carpet solid", or a Solid.`,
    );
  if (traits.includes('resolution') && width * height > MOST_PIXELS) {
    yield advise(
      words`${width} × ${height} pixels is too large for many viewers to open. Shrink it with {width} 4000, or choose a part with {window}.`,
    );
  }
  if (!hasLevels(source) || !traits.includes('picture') || settings.animate === 'zoom') return;
  const size = settings.canvas?.[0] ?? settings.width;
  // Paths on paper are as fine as their printer.
  const hasPixels =
    size && !settings.scale && !settings.outline && !(traits.includes('paths') && size.inches);
  // With a palette, the holes have colours of their own, and do not fade.
  if (settings.palette) yield advise(repeating(source, settings));
  else if (hasPixels) yield advise(fading(source, scene, settings));
}

/** A built-in palette goes from light to deep, so it is spoilt by starting again. A list may not be. */
function repeating({ depth }: Fractal, { palette = [], window }: Settings): Words | undefined {
  const colors = palette.length;
  if (window || depth <= colors || !isBuiltIn(palette)) return undefined;
  return words`this palette has ${colors} colours and starts again at level ${colors + 1}, where its palest turns the picture grey. Use {depth} ${colors}.`;
}

/** Each level that is finer than a pixel makes every pixel paler, by the pattern's density. */
function fading(source: Fractal, scene: Scene, settings: Settings): Words | undefined {
  const [{ length: pixels }] = spansOf(scene, settings, settings.dpi ?? DEFAULT_DPI);
  const levels = levelsOf(source);
  let shown = levels.length;
  for (let cells = scene.window.width; cells > pixels; ) cells /= BigInt(levels[--shown][0].length);
  const left = (count?: number): number =>
    densityOf(levels.slice(shown).slice(0, count), isRandom(source) ? source.keep : 1);
  // The coarsest of those levels still shows in part.
  if (shown === levels.length || left() / Math.sqrt(left(1)) >= FAINT) return undefined;
  const closer = settings.window ? words`, or a {window} of at most ${pixels} cells` : [];
  return words`at depth ${source.depth} the filled cells are so sparse that the picture fades away. For ${pixels} pixels, try {depth} ${deepest(levels, settings)}${closer}.`;
}
