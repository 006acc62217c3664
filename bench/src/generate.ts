// Run with --expose-gc: times `generate(19683)` in process, beside copying as many bytes.
import assert from 'node:assert/strict';
import { generate } from '@carpet/core';
import { median, ratio } from './table.js';

function time(work: () => unknown): number {
  gc?.();
  const start = performance.now();
  work();
  return performance.now() - start;
}

const used = (): number => {
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
};
const before = used();
const { bits } = generate(19683);
const megabytes = (used() - before) / 1e6;

let filled = 0;
for (let byte of bits) for (; byte; byte &= byte - 1) filled++;
assert.equal(filled, 8 ** 9);

const [ours, copy]: number[][] = [[], []];
for (let round = 0; round < Number(process.argv[2]); round++) {
  ours.push(time(() => generate(19683)));
  copy.push(time(() => new Uint8Array(bits.length).set(bits)));
}
console.log(`| in process | ms | time as a ratio | MB held |
| --- | --: | --- | --: |
| \`generate(19683)\` | ${median(ours).toFixed(0)} | ${ratio(ours, copy, 2, 'copying')} | ${megabytes.toFixed(1)} |
| allocating and copying as many bytes | ${median(copy).toFixed(0)} | | ${(bits.length / 1e6).toFixed(1)} |`);
