import { expect, test } from 'vitest';
import { reuse } from '../src/bits/reuse';

/** How many results are made for two passes over 40 keys. */
function madeFor(length) {
  let made = 0;
  const make = (index) => {
    made++;
    return { key: index % 40, length };
  };
  const get = reuse(80, (index) => index % 40, make);
  for (let index = 0; index < 80; index++) expect(get(index).key).toBe(index % 40);
  return made;
}

test('equal keys share a result, but no more than 16 MiB is held', () => {
  expect(madeFor(2 ** 18)).toBe(40);
  expect(madeFor(2 ** 20)).toBeGreaterThanOrEqual(80 - 16);
});
