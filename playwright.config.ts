import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/test/browser.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tools/test/site.ts",
  fullyParallel: true,
  // The default is half of the cores, which on two cores runs one test at a time.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    // Set by the global set-up. It is a sub-folder, so tests open "./" and never "/".
    baseURL: process.env.SLIDEPATH_TEST_SITE,
    launchOptions: { executablePath: findBrowser() },
    // They would answer before a test's routes do. offline.spec.ts lets them in.
    serviceWorkers: "block",
    locale: "en",
    screenshot: "only-on-failure",
  },
});
