// What a tile costs: deep against shallow, and a screen of them against one frame of the explorer.
import { Carpet } from '@carpet/core';
import { paintView } from '@carpet/render/internal';
import { toTile } from '@carpet/render/web';
import { median, ratio } from './table.js';

const SIZE = 256;
const COLUMNS = 8;
const ROWS = 4;
const DEEP = new Carpet(1000);

/** Along the top edge, where there is carpet at every scale. */
function screenAt(z: number): void {
  for (let y = 0; y < ROWS; y++)
    for (let x = 0; x < COLUMNS; x++) toTile(DEEP, { z, x: 2n ** BigInt(z) / 4n + BigInt(x), y });
}

/** The same cells, as the explorer draws them. */
function frameAt(z: number): () => void {
  const levels = (z + Math.log2(SIZE)) / Math.log2(3);
  const carpet = new Carpet(Math.floor(levels));
  const cell = 3 ** (levels % 1);
  const [across, down] = [COLUMNS, ROWS].map((tiles) => Math.ceil((tiles * SIZE) / cell));
  const window = { x: carpet.width / 4n, y: 0, width: across, height: down };
  const data = new Uint8ClampedArray(COLUMNS * ROWS * SIZE * SIZE * 4);
  const spanOf = (tiles: number, cells: number): Record<'size' | 'offset' | 'length', number> => ({
    size: tiles * SIZE,
    offset: 0,
    length: cells * cell,
  });
  return () => paintView(carpet, { window }, [spanOf(COLUMNS, across), spanOf(ROWS, down)], data);
}

export function tileTable(rounds: number): string {
  const jobs = [() => screenAt(6), () => screenAt(1200), frameAt(6), frameAt(1200)];
  const times = jobs.map((): number[] => []);
  for (let round = -3; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  const [shallow, deep, frame, deepFrame] = times;
  return [
    `| ${COLUMNS} × ${ROWS} tiles of depth 1000 | ms | time as a ratio |`,
    '| --- | --: | --- |',
    `| z = 6 | ${median(shallow).toFixed(1)} | ${ratio(shallow, frame, 2, 'one frame')} |`,
    `| z = 1200 | ${median(deep).toFixed(1)} | ${ratio(deep, shallow, 3, 'z = 6')}; ${ratio(deep, deepFrame, 2, 'one frame')} |`,
  ].join('\n');
}
