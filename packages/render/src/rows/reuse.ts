/** The most that one cache holds. */
const BUDGET_BYTES = 2 ** 24;

/** For each index, the first index that has the same key. */
export function identify(count: number, key: (index: number) => string | number): Uint32Array {
  const firsts = new Map<string | number, number>();
  const ids = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const value = key(index);
    ids[index] = firsts.get(value) ?? index;
    if (ids[index] === index) firsts.set(value, index);
  }
  return ids;
}

/**
 * Wraps `make`, for indexes taken in order, so that equal keys share one result. All keys are known
 * ahead, so a result goes at its last use, and one that never repeats is never kept. Past the
 * budget, the least recently used goes first.
 */
export function reuse<T extends { length: number }>(
  count: number,
  key: (index: number) => string | number,
  make: (index: number) => T,
  bytesEach = 1,
): (index: number) => T {
  const ids = identify(count, key);
  const lastUse = new Uint32Array(count);
  for (let index = 0; index < count; index++) lastUse[ids[index]] = index;
  const cache = new Map<number, T>();
  const budget = BUDGET_BYTES / bytesEach;
  let held = 0;

  return (index) => {
    const id = ids[index];
    const value = cache.get(id) ?? make(index);
    if (cache.delete(id)) held -= value.length;
    if (lastUse[id] > index) {
      cache.set(id, value);
      held += value.length;
    }
    if (held > budget) {
      for (const [oldest, { length }] of cache) {
        if (held <= budget || oldest === id) break;
        cache.delete(oldest);
        held -= length;
      }
    }
    return value;
  };
}

export function countDistinct(ids: Uint32Array): number {
  return ids.reduce((count, id, index) => count + Number(id === index), 0);
}
