import { defineConfig } from 'vitest/config';

// No test is timed. The limit only stops one that hangs, so it is generous to a busy machine.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 120_000 } });
