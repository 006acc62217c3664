// Every depth and colour type of PNG, made here from the specification, and read by pngjs too.
import fs from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { test } from '../../../tests/support/folder';
import { patternOfPng } from '../src/io/bitmap';
import { carpet } from './command';

const ROWS = ['##.', '.#.', '#.#'];

function chunk(name, data) {
  const whole = Buffer.concat([
    Buffer.alloc(4),
    Buffer.from(name),
    Buffer.from(data),
    Buffer.alloc(4),
  ]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

function pngOf({ type, depth, kept, removed, extra = {} }) {
  const lines = ROWS.flatMap((row) => {
    const bits = [...row]
      .flatMap((cell) => (cell === '#' ? kept : removed))
      .map((value) => value.toString(2).padStart(depth, '0'))
      .join('');
    return [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
  });
  const chunks = {
    IHDR: [0, 0, 0, 3, 0, 0, 0, 3, depth, type, 0, 0, 0],
    ...extra,
    IDAT: deflateSync(Buffer.from(lines)),
    IEND: [],
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...Object.entries(chunks).map((each) => chunk(...each)),
  ]);
}

const KINDS = [
  ...[1, 2, 4, 8, 16].flatMap((depth) => [
    { type: 0, depth, kept: [0], removed: [1] },
    { type: 0, depth, kept: [2 ** depth - 2], removed: [2 ** depth - 1] },
    { type: 0, depth, kept: [1], removed: [0], extra: { tRNS: [0, 0] } },
  ]),
  ...[1, 2, 4, 8].flatMap((depth) => [
    { type: 3, depth, kept: [1], removed: [0], extra: { PLTE: [9, 9, 9, 9, 8, 9] } },
    { type: 3, depth, kept: [1], removed: [0], extra: { PLTE: [0, 0, 0, 9, 9, 9], tRNS: [0] } },
  ]),
  ...[8, 16].flatMap((depth) => {
    const most = 2 ** depth - 1;
    return [
      { type: 2, depth, kept: [0, 0, 0], removed: [0, 0, 1] },
      { type: 2, depth, kept: [5, 5, 5], removed: [1, 1, 1], extra: { tRNS: [0, 1, 0, 1, 0, 1] } },
      { type: 4, depth, kept: [0, most], removed: [1, most] },
      { type: 4, depth, kept: [0, 1], removed: [0, 0] },
      { type: 6, depth, kept: [0, 0, 0, most], removed: [1, 0, 0, most] },
      { type: 6, depth, kept: [0, 0, 0, 1], removed: [0, 0, 0, 0] },
    ];
  }),
];

test.for(KINDS)('type $type at $depth bits, $kept against $removed', async (kind) => {
  const { data } = PNG.sync.read(pngOf(kind), { skipRescale: true });
  const pixels = Array.from({ length: 9 }, (_, i) => data.subarray(4 * i, 4 * i + 4).join());
  expect(pixels.map((pixel) => (pixel === pixels[0] ? '#' : '.')).join('')).toBe(ROWS.join(''));
  expect(await patternOfPng(pngOf(kind))).toEqual(ROWS);
});

test.for([',0,1\n0,1,0\n,0,1', ',0,\n0,1,0\n1,0,1', ',,1\n0,1,0\n1,0,1', ',0,1\n,1,0\n1,0,1'])(
  'the table %j, with an emptied label, gets a doubt',
  (text, { folder }) => {
    fs.writeFileSync(join(folder, 'a.csv'), text);
    expect(carpet('render -d 1 --pattern-file a.csv', { cwd: folder }).stderr).toMatch(
      /labels, write 10\/01|ambiguous/,
    );
  },
);
