import { type Format, gather, type Step } from '../format.js';
import { rasterOf } from '../frame.js';
import { checkBytes } from '../refuse.js';
import { reuse } from '../reuse.js';

/** Binary PBM. Its rows are a raster's rows as they are, with 1 for filled. */
export const pbm: Format = {
  honours: () => [],
  prepare(scene) {
    const { width, height, row, rowKey } = rasterOf(scene);
    const header = new TextEncoder().encode(`P4\n${width} ${height}\n`);
    checkBytes(header.length + Math.ceil(width / 8) * height);
    function* steps(): Generator<Step> {
      yield { chunks: [header], done: 0 };
      yield* gather(height, reuse(height, rowKey, row));
    }
    return { width, height, steps: steps() };
  },
};
