import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // No test is timed. The limit only stops one that hangs, so it is generous to a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    tags: [
      { name: 'sweep', description: 'Exhaustive or slow, and left to `npm run test:sweeps`.' },
    ],
  },
});
