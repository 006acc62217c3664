import { OwnLimit, parseScript, runScript as run } from '@carpet/exercise';
import type { Ran } from '../jobs.js';
import { isOverflow } from './files.js';
import type { Outlet } from './outlet.js';

const NAME = 'solution.js';
/** In items, of which a gigabyte holds this many in Node. One array cannot be nearly so long. */
const [MOST_ITEMS, LONGEST] = [2 ** 27, 2 ** 25];
/** Items that were made, and may since have been dropped. */
const MOST_MADE = 2 * MOST_ITEMS;

export async function checkScript(text: string): Promise<string | undefined> {
  try {
    parseScript(text);
    return undefined;
  } catch (error) {
    return `${error}`.replace(/(.*) \((\d+):\d+\)$/, `${NAME}:$2\n$1`);
  }
}

/** A browser has no limit for a worker's memory, and ends the whole page. So arrays are counted as they grow. */
function guardMemory({ stop }: Outlet): void {
  const { push, fill } = Array.prototype;
  let [kept, made] = [0, 0];
  const guards = {
    push(this: unknown[], ...items: unknown[]): number {
      if (Array.isArray(items[0]) && items[0].length > 99) kept += items[0].length;
      if (kept > MOST_ITEMS || this.length > LONGEST) stop({ exceeded: 'memory limit' });
      return push.apply(this, items);
    },
    fill(this: unknown[], value: unknown, from?: number, to?: number): unknown[] {
      if (from === undefined && this.length > 99 && !(0 in this)) made += this.length;
      if (made > MOST_MADE) stop({ limit: ['memory'] });
      return fill.call(this, value, from, to);
    },
  };
  Object.assign(Array.prototype, guards);
}

/** An error as Node would print it, with only the program's own frames. */
function endingOf(error: unknown): Partial<Ran> {
  if (error instanceof OwnLimit) return { limit: [error.kind, error.message] };
  if (/allocation failed|out of memory/i.test(`${error}`)) return { exceeded: 'memory limit' };
  const frames = (error as Error)?.stack?.match(/solution\.js:\d+/g) ?? [];
  const stderr = [`${error}`, ...frames.slice(0, 8).map((frame) => `    at ${frame}`)].join('\n');
  return { status: 1, stderr, limit: isOverflow(error) ? ['stack'] : undefined };
}

export async function runScript(
  text: string,
  input: string,
  outlet: Outlet,
): Promise<Partial<Ran>> {
  guardMemory(outlet);
  addEventListener('unhandledrejection', ({ reason }) => {
    if (reason?.message !== 'process.exit') outlet.end(endingOf(reason));
  });
  try {
    const status = await run(text, input, outlet.print, { isAlone: true });
    // An error in a promise that nobody awaits shows a turn later.
    await new Promise((resume) => setTimeout(resume));
    return { status };
  } catch (error) {
    return endingOf(error);
  }
}
