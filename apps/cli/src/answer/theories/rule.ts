import { fits, type Theory } from '../cause.js';

/** The theory that some levels make their holes, and the others make none. */
export const missingLevels: Theory = (answer, { carpet, height, filled, empty }) => {
  const { pattern, depth } = carpet;
  const [columns, rows] = [pattern[0].length, pattern.length];
  const levels = Array.from({ length: depth }, (_, index) => index + 1);
  const side = (base: number, level: number): number => Math.round(base ** (depth - level));
  const [kept, removed] = ['#', '.'].map((cell) => pattern.join('').indexOf(cell));
  if (removed < 0 || filled.length !== empty.length) return undefined;

  // For each level, look at a cell that no other level removes.
  const made: number[] = [];
  for (const level of levels) {
    let [x, y] = [0, 0];
    for (const other of levels) {
      const place = other === level ? removed : kept;
      [x, y] = [x * columns + (place % columns), y * rows + Math.floor(place / columns)];
    }
    if (y >= answer.count) return undefined;
    if (!answer.line(y).startsWith(filled, x * filled.length)) made.push(level);
  }

  const line = (y: number): string =>
    levels.reduceRight((block, level) => {
      const cells = made.includes(level)
        ? pattern[Math.floor(y / side(rows, level)) % rows]
        : '#'.repeat(columns);
      const hole = empty.repeat(side(columns, level));
      return [...cells].map((cell) => (cell === '#' ? block : hole)).join('');
    }, filled);
  if (made.length === depth || !fits(answer, { height, line })) return undefined;

  const missing = levels
    .filter((level) => !made.includes(level))
    .map((level) => `level ${level} (${side(columns, level)} × ${side(rows, level)})`);
  const hints: Record<string, string> = {
    '': 'There are no holes at all. Check the test for the middle block.',
    1: 'Only the largest holes are there. Apply the rule again inside each block that is kept.',
    [depth]:
      'Only the smallest holes are there. Test every block size, not only the last digit of x and y.',
  };
  const hint = hints[made.join()] ?? 'Check where the recursion or the loop starts and stops.';
  return [{ kind: 'levels', text: `Holes are missing at ${missing.join(', ')}. ${hint}` }];
};
