import { reuse } from '../bits/reuse.js';
import { forecastRows } from '../job/cost.js';
import { type Batch, type Format, gather } from '../job/job.js';
import { checkBytes } from '../options/refuse.js';
import { rasterOf } from '../scene/frame.js';

/** Binary PBM. Its rows are a raster's rows as they are, with 1 for filled. */
export const pbm: Format = {
  traits: [],
  prepare(scene) {
    const raster = rasterOf(scene);
    const { width, height, row, rowKey } = raster;
    const header = new TextEncoder().encode(`P4\n${width} ${height}\n`);
    const bytes = header.length + Math.ceil(width / 8) * height;
    checkBytes(bytes);
    function* batches(): Generator<Batch> {
      yield forecastRows(scene, raster, bytes);
      yield { chunks: [header], done: 0 };
      yield* gather(height, reuse(height, rowKey, row));
    }
    return { width, height, batches: batches() };
  },
};
