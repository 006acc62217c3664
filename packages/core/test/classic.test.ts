import { describe, expect, test } from 'vitest';
import { SIZES } from '../../../tests/support/oracle.js';
import { refusal } from '../../../tests/support/refusal.js';
import * as classic from '../src/classic.js';
import { generate } from '../src/index.js';

describe.each(Object.entries(classic))('%s', (_, method) => {
  test.each([1, ...SIZES])('agrees with generate at size %i', (size) => {
    expect(Buffer.compare(method(size).bits, generate(size).bits)).toBe(0);
  });

  test('refuses a wrong size, and one past the limit', () => {
    expect(() => method(100)).toThrow(refusal('BAD_SIZE', '81 and 243'));
    expect(() => method(3 ** 11)).toThrow(refusal('TOO_LARGE'));
  });
});
