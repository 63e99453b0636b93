import { defineConfig } from "@playwright/test";
import { findBrowser } from "./support/browsers.js";

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./support/set-up.ts",
  outputDir: "../../test-results",
  reporter: "list",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.FARRIER_SITE,
    // A new context costs more than most tests do.
    reuseContext: true,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findBrowser("chromium"),
      // Repainting part of a tile rounds edges differently, so two pictures of one figure would differ.
      args: ["--disable-gpu", "--disable-quic", "--disable-partial-raster"],
    },
  },
});
