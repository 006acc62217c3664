import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type LaunchOptions } from 'playwright-core';
import { preview } from 'vite';

/** Serves the built site to Chromium, for as long as `measure` takes. */
export async function withSite(
  measure: (browser: Browser, address: string) => Promise<string>,
): Promise<string> {
  const launch: LaunchOptions = createRequire(import.meta.url)('../../scripts/chromium.cjs');
  if (!launch.executablePath) return 'Skipped: Chromium is missing.';
  const server = await preview({
    root: fileURLToPath(new URL('../../apps/web', import.meta.url)),
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await chromium.launch(launch);
  try {
    return await measure(browser, server.resolvedUrls?.local[0] ?? '');
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
