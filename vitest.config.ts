import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/setup.ts',
    // The engine keeps no global state, and importing it once per worker is most of the suite's speed.
    isolate: false,
    testTimeout: 60_000,
  },
});
