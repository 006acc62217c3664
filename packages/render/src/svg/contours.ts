import { Grid, type Raster } from '@carpet/core';
import { forEachRun } from '../runs.js';

/** A closed boundary, with the filled cells on its right. Its sides turn at every corner. */
export interface Loop {
  x: number;
  y: number;
  /** A hole runs anticlockwise, and so starts downwards; any other loop starts to the right. */
  hole: boolean;
  /** Signed lengths. */
  sides: number[];
}

/**
 * Every boundary of a raster, a row at a time, each loop before any that encloses it.
 *
 * A scan down the rows meets a loop first at its top left edge, and an outer loop before those
 * inside it. So the first pass strikes out every other edge, and the second, going up, traces from
 * the edges that remain.
 */
export function* contours(raster: Raster): Generator<{ loops: Loop[]; done: number }> {
  const grid = Grid.from(raster);
  const { width, height, stride, bits } = grid;
  const struck = new Uint8Array((width * (height + 1)) / 8 + 1);

  function trace(startX: number, startY: number): Loop {
    const hole = !grid.get(startX, startY);
    const sides: number[] = [];
    let [x, y, dx, dy, length] = [startX, startY, hole ? 0 : 1, hole ? 1 : 0, 0];
    do {
      const edge = y * width + Math.min(x, x + dx);
      if (dx && edge !== startY * width + startX) struck[edge >> 3] |= 1 << (edge & 7);
      x += dx;
      y += dy;
      length += dx + dy;
      // Turning right first keeps to one cell, so cells that meet at a corner stay apart.
      const right = grid.get(x + ((dx - dy - 1) >> 1), y + ((dx + dy - 1) >> 1));
      const left = grid.get(x + ((dx + dy - 1) >> 1), y + ((dy - dx - 1) >> 1));
      if (!right || left) {
        const turn = right ? -1 : 1;
        const turned = (dx * turn) | 0;
        dx = (-dy * turn) | 0;
        dy = turned;
        sides.push(length);
        length = 0;
      }
    } while (x !== startX || y !== startY);
    return { x, y, hole, sides };
  }

  function scan(y: number): Loop[] {
    const loops: Loop[] = [];
    const changes = new Uint8Array(stride).map(
      (_, i) => bits[y * stride + i] ^ bits[(y - 1) * stride + i],
    );
    forEachRun(changes, [0, width], false, (from, to) => {
      for (let x = from, edge = y * width + from; x < to; x++, edge++) {
        if (!(struck[edge >> 3] & (1 << (edge & 7)))) loops.push(trace(x, y));
      }
    });
    return loops;
  }

  for (let y = 0; y < height; y++) {
    scan(y);
    yield { loops: [], done: y / height / 2 };
  }
  for (let y = height - 1; y >= 0; y--) yield { loops: scan(y), done: 1 - y / height / 2 };
}
