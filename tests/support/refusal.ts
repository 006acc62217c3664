import { expect } from 'vitest';

/** Matches a CarpetError with this code, whose message holds `words`. */
export const refusal = (code, words = '') =>
  expect.objectContaining({
    name: 'CarpetError',
    code,
    message:
      typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words),
  });
