export type Pair<T = number> = readonly [across: T, down: T];

export const both = <T>(value: (axis: 0 | 1) => T): Pair<T> => [value(0), value(1)];
