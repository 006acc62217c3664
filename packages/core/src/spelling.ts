// Telling which name was meant.
import { CarpetError, quote } from './error.js';

/** The fewest letters added, dropped, changed or exchanged that turn one word into the other. */
export function slips(given: string, name: string): number {
  const costs = [Array.from({ length: name.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= given.length; i++) {
    const [above, row] = [costs[i - 1], [i]];
    for (let j = 1; j <= name.length; j++) {
      const changed = above[j - 1] + Number(given[i - 1] !== name[j - 1]);
      const isExchange = given[i - 1] === name[j - 2] && given[i - 2] === name[j - 1];
      const exchanged = isExchange ? costs[i - 2][j - 2] + 1 : changed;
      row.push(Math.min(above[j] + 1, row[j - 1] + 1, changed, exchanged));
    }
    costs.push(row);
  }
  return costs[given.length][name.length];
}

/** Refuses a key that stands for a missing one. Other keys are the caller's own, and harmless. */
export function checkSpelling(options: object, name: string): void {
  if (name in options) return;
  const slip = Object.keys(options).find(
    (key) => slips(key.toLowerCase(), name) <= name.length / 3.5,
  );
  if (slip === undefined) return;
  throw new CarpetError('BAD_OPTION', `there is no option ${quote(slip)}. Did you mean ${name}?`, {
    details: { option: slip },
  });
}
