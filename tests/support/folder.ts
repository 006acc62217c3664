import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plain } from 'vitest';

/** `test`, with an empty temporary `folder` for a test that asks for one. */
export const test = plain.extend({
  folder: async ({ task: _ }, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'carpet-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});
