// The Vitest configuration for `npm run test:release`.

import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    include: ["tests/release/*.test.ts"],
    // Each file compiles Rust, which takes all the cores.
    fileParallelism: false,
    hookTimeout: 30 * MINUTE,
    testTimeout: 15 * MINUTE,
    reporters: "verbose",
  },
});
