import { aside } from './print.js';
import { isTerminal } from './terminal.js';

const QUIET_MS = 500;
const BAR = 24;
const CLEAR_LINE = '\r\x1b[K';

export const canShowBar = (): boolean => isTerminal(2) && process.env.TERM !== 'dumb';

/** Shows a bar on stderr once `work` has lasted half a second. */
export async function withProgress<T>(
  work: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  const start = Date.now();
  let [done, shown] = [0, false];
  const draw = (): void => {
    shown = true;
    aside(CLEAR_LINE + bar(done, Date.now() - start));
    timer = setTimeout(draw, 100);
  };
  let timer = setTimeout(draw, QUIET_MS);
  try {
    return await work((fraction) => {
      done = fraction;
    });
  } finally {
    clearTimeout(timer);
    if (shown) clearBar();
  }
}

export function clearBar(): void {
  aside(CLEAR_LINE);
}

function bar(done: number, elapsedMs: number): string {
  const seconds = Math.ceil((elapsedMs * (1 - done)) / done / 1000);
  const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  const blocks = '█'.repeat(done * BAR).padEnd(BAR, '░');
  return `${blocks} ${Math.floor(done * 100)}%${done > 0 ? `, about ${left} left` : ''}`;
}
