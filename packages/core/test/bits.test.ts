import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../tests/support/oracle.js';
import { copyBits } from '../src/bits.js';

const bitsOf = (bytes) => [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');

test('a run of any length is copied from any bit to any other', () => {
  const holds = (bytes, start, to) => {
    for (let length = 1; length <= 400; length++) {
      const target = new Uint8Array(60);
      copyBits({ bytes, start, length }, target, to);
      const run = bitsOf(bytes).slice(start, start + length);
      expect(bitsOf(target)).toBe(('0'.repeat(to) + run).padEnd(480, '0'));
    }
  };
  const bytes = fc.uint8Array({ minLength: 60, maxLength: 60 });
  fc.assert(fc.property(bytes, fc.nat(20), fc.nat(20), holds), seeded(30));
});
