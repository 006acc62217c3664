/** The most that one cache holds. */
const BUDGET_BYTES = 2 ** 24;

/** For each index, the first index that has the same key. */
export function identify(count: number, key: (index: number) => string | number): Uint32Array {
  const ids = new Uint32Array(count);
  for (const _ of identifying(ids, key));
  return ids;
}

/** The same, into an array, and with pauses. */
export function* identifying(
  ids: Uint32Array,
  key: (index: number) => string | number,
): Generator<void> {
  const firsts = new Map<string | number, number>();
  for (let index = 0; index < ids.length; index++) {
    const value = key(index);
    ids[index] = firsts.get(value) ?? index;
    if (ids[index] === index) firsts.set(value, index);
    if (index % 4096 === 4095) yield;
  }
}

export interface Cache<T> {
  /** The result for an index, if one with the same id is held. */
  get(index: number): T | undefined;
  /** Holds the result for an index, unless that is its last use. */
  keep(index: number, value: T): void;
}

/**
 * For indexes taken in order. All ids are known ahead, so a result goes at its last use, and one
 * that never repeats is never held. Past the budget, the least recently used goes first.
 */
export function createCache<T extends { length: number }>(
  ids: Uint32Array,
  bytesEach = 1,
): Cache<T> {
  const lastUse = new Uint32Array(ids.length);
  for (let index = 0; index < ids.length; index++) lastUse[ids[index]] = index;
  const values = new Map<number, T>();
  const budget = BUDGET_BYTES / bytesEach;
  let held = 0;

  return {
    get: (index) => values.get(ids[index]),
    keep(index, value) {
      const id = ids[index];
      held -= values.get(id)?.length ?? 0;
      values.delete(id);
      if (lastUse[id] <= index) return;
      values.set(id, value);
      held += value.length;
      if (held <= budget) return;
      for (const [oldest, { length }] of values) {
        if (held <= budget || oldest === id) break;
        values.delete(oldest);
        held -= length;
      }
    },
  };
}

/** Wraps `make`, for indexes taken in order, so that equal keys share one result. */
export function reuse<T extends { length: number }>(
  count: number,
  key: (index: number) => string | number,
  make: (index: number) => T,
  bytesEach = 1,
): (index: number) => T {
  const cache = createCache<T>(identify(count, key), bytesEach);
  return (index) => {
    const value = cache.get(index) ?? make(index);
    cache.keep(index, value);
    return value;
  };
}

export function countDistinct(ids: Uint32Array): number {
  return ids.reduce((count, id, index) => count + Number(id === index), 0);
}
