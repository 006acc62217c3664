import { rasterOf } from '../frame.js';
import type { ImageOptions } from '../options.js';
import { badOption, tooLarge } from '../refuse.js';
import { isCarpet, type Scene } from '../scene.js';
import { fitWidth, parseWidth } from '../width.js';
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
  /** A fresh array, which the caller may change. */
  row(y: number): Uint8Array;
  rowKey(y: number): string | number;
}

export function createImage(scene: Scene, options: ImageOptions): Image {
  const wanted = parseWidth(options);
  const dpi = options.dpi ?? (wanted?.inches ? DEFAULT_DPI : undefined);
  if (dpi !== undefined && !(typeof dpi === 'number' && dpi >= 1 && dpi <= 1e6)) {
    badOption('dpi', dpi, 'a number from 1 to 1000000, such as 300');
  }
  if (!wanted) return { ...rasterOf(scene), bitDepth: 1, dpi };

  const [width, height] = fitWidth(
    scene,
    wanted.inches && dpi ? wanted.inches * dpi : wanted.value,
  );
  if (width * height > MAX_RESAMPLED_PIXELS) {
    const advice = 'Use a smaller `width`, or whole pixels a cell with `scale`';
    tooLarge(`a \`width\` of ${width} × ${height} pixels`, '2^26 pixels', advice);
  }
  // With whole pixels a cell there is nothing to mix.
  if (BigInt(width) % scene.width === 0n) {
    return { ...rasterOf({ ...scene, scale: width / Number(scene.width) }), bitDepth: 1, dpi };
  }

  const { source } = scene;
  const coverage = isCarpet(source)
    ? carpetCoverage(source, scene, [width, height])
    : rasterCoverage(rasterOf(scene), [width, height]);
  function row(y: number): Uint8Array {
    const shares = coverage(y);
    const samples = new Uint8ClampedArray(width);
    for (let x = 0; x < width; x++) samples[x] = shares[x] * 255;
    return new Uint8Array(samples.buffer);
  }
  return { width, height, bitDepth: 8, dpi, row, rowKey: (y) => y };
}
