import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/page/**/*.test.ts", "tools/**/*.test.ts"],
    environment: "node",
    testTimeout: 30_000,
  },
});
