import { locate, Sink } from '@carpet/render/internal';
import { checkNoInput } from './inputs.js';

/**
 * Runs `work`, and writes the text that it gives. A bad path is refused before the work, and an older
 * file is kept unless there is a whole new one.
 */
export async function writing(
  path: string | number | undefined,
  work: () => Promise<string | undefined>,
): Promise<void> {
  // A signal is caught only from the first `await` on.
  await undefined;
  if (path !== undefined) checkNoInput(path);
  const sink = path === undefined ? undefined : new Sink(locate(path));
  try {
    const text = await work();
    if (path === undefined || !sink || text === undefined) return;
    // The work may have read more.
    checkNoInput(path);
    await sink.write([Buffer.from(text)]);
    sink.close();
    sink.commit();
  } finally {
    sink?.discard();
  }
}
