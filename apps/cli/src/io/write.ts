import { locate, Sink } from '@carpet/render/internal';

/**
 * Runs `work`, and writes the text that it gives. A bad path is refused before the work, and an older
 * file is kept unless there is a whole new one.
 */
export async function writing(
  path: string | undefined,
  work: () => Promise<string | undefined>,
): Promise<void> {
  // A signal is caught only from the first `await` on.
  await undefined;
  const sink = path === undefined ? undefined : new Sink(locate(path));
  try {
    const text = await work();
    if (!sink || text === undefined) return;
    await sink.write([Buffer.from(text)]);
    sink.close();
    sink.commit();
  } finally {
    sink?.discard();
  }
}
