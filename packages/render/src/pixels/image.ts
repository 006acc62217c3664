import { words } from '@carpet/core/internal';
import { rasterOf } from '../frame/frame.js';
import { isCarpet, type Scene } from '../frame/scene.js';
import { fitWidth } from '../frame/size.js';
import { BLACK, type Color, WHITE } from '../options/color.js';
import { tooLarge } from '../options/refuse.js';
import type { Settings } from '../options/table.js';
import { carpetCoverage } from './carpet-coverage.js';
import { rasterCoverage } from './raster-coverage.js';

const MAX_RESAMPLED_PIXELS = 2 ** 26;
const DEFAULT_DPI = 300;

/** Pixels before colour. A sample says how filled its pixel is: 0 or 1, or 0 to 255. */
export interface Image {
  width: number;
  height: number;
  bitDepth: 1 | 8;
  /** Set when the picture has a size on paper. */
  dpi?: number;
  color: Color;
  background: Color;
  /** About how long the rows take to work out. */
  seconds: number;
  /** If present, it must be run before these rows are asked for. It pauses often. */
  ahead?(from: number, to: number): Iterable<undefined>;
  /** A fresh array, which the caller may change. */
  row(y: number): Uint8Array;
  rowKey(y: number): string | number;
}

export function createImage(scene: Scene, settings: Settings): Image {
  const { width: wanted, color = BLACK, background = WHITE } = settings;
  const dpi = settings.dpi ?? (wanted?.inches ? DEFAULT_DPI : undefined);
  if (!wanted) return { ...rasterOf(scene), bitDepth: 1, seconds: 0, dpi, color, background };

  const [width, height] = fitWidth(
    scene,
    wanted.inches && dpi ? wanted.inches * dpi : wanted.value,
  );
  if (width * height > MAX_RESAMPLED_PIXELS) {
    const advice = words`Use a smaller {width}, or whole pixels a cell with {scale}`;
    tooLarge(words`a {width} of ${width} × ${height} pixels`, '2^26 pixels', advice);
  }
  // With whole pixels a cell there is nothing to mix.
  if (BigInt(width) % scene.width === 0n) {
    return {
      ...rasterOf({ ...scene, scale: width / Number(scene.width) }),
      bitDepth: 1,
      seconds: 0,
      dpi,
      color,
      background,
    };
  }

  const samplesOf = (shares: Float64Array): Uint8Array => {
    const samples = new Uint8ClampedArray(width);
    for (let x = 0; x < width; x++) samples[x] = shares[x] * 255;
    return new Uint8Array(samples.buffer);
  };
  const mixed = {
    width,
    height,
    bitDepth: 8,
    dpi,
    color,
    background,
    rowKey: (y: number) => y,
  } as const;
  if (isCarpet(scene.source)) {
    const coverage = carpetCoverage(scene.source, scene, [width, height]);
    return { ...mixed, seconds: (width * height) / 2e7, row: (y) => samplesOf(coverage(y)) };
  }

  const raster = rasterOf(scene);
  const coverage = rasterCoverage(raster, [width, height]);
  let [first, ready]: [number, Uint8Array[]] = [0, []];
  return {
    ...mixed,
    seconds: (raster.width * raster.height) / 4e8,
    *ahead(from, to) {
      [first, ready] = [from, []];
      for (let y = from; y < to; y++) ready.push(samplesOf(yield* coverage(y)));
    },
    row: (y) => ready[y - first],
  };
}
