import { trace } from '../geometry/trace.js';
import { type Format, writeText } from '../job/job.js';
import { checkPathCells } from '../options/limits.js';
import { writeLoops } from '../page/write.js';
import { adviseOn } from '../parts/advice.js';
import { cellOf } from '../parts/part.js';
import { cellsOf } from '../scene/frame.js';
import { END, FIRST_HANDLE, MODEL_SPACE, start } from './dxf/skeleton.js';

/** The outline as closed polylines, in millimetres, in the order that a cutter should take them. */
export const dxf: Format = {
  traits: ['part', 'cut'],
  prepare(scene, settings) {
    checkPathCells('a DXF', scene);
    const cell = cellOf(scene, settings);
    const raster = cellsOf(scene);
    const { width, height } = raster;
    const mm = (cells: number): number => Number((cells * cell).toPrecision(10));
    // Each coordinate is spelled once. The picture's y runs down, and a drawing's up.
    const [xs, ys]: string[][] = [Array(width + 1), Array(height + 1)];
    const across = (x: number): string => {
      xs[x] ??= `10\n${mm(x)}\n`;
      return xs[x];
    };
    const up = (y: number): string => {
      ys[y] ??= `20\n${mm(height - y)}\n`;
      return ys[y];
    };

    /** Only the coordinates of its corners have been spelled. */
    const millimetres = (): number[] =>
      [xs, ys].map((spelled) => mm(spelled.findLastIndex(Boolean) - spelled.findIndex(Boolean)));

    let handle = FIRST_HANDLE;
    const polylines = writeLoops(trace(raster), {
      open: (loop) =>
        `0\nLWPOLYLINE\n5\n${(handle++).toString(16).toUpperCase()}\n330\n${MODEL_SPACE}\n100\nAcDbEntity\n8\n0\n100\nAcDbPolyline\n90\n${loop.length}\n70\n1\n`,
      corners(loop, from, to) {
        let text = '';
        for (let i = from; i < to; i += 2) {
          const y = up(loop[i + 1]);
          text += across(loop[i]) + y + across(loop[(i + 2) % loop.length]) + y;
        }
        return text;
      },
      close: () => '',
    });
    const batches = writeText(start(mm(width), mm(height)), [polylines], END);
    return { width, height, millimetres, checks: adviseOn({ scene, cell }), batches };
  },
};
