import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.js";

// Workers inherit this from the runner, so runs at the same time each keep their own folder.
process.env.KNACK_RESULTS ??= `test-results/${process.pid}`;
// Random play is short in `npm test`, where it still tries every kind of action.
if (process.env.npm_lifecycle_event === "test:all") process.env.KNACK_SESSIONS ??= "8";

export default defineConfig({
  outputDir: process.env.KNACK_RESULTS,
  // Only TypeScript needs compiling.
  build: { external: ["**/*.js"] },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.FOUNDRY_URL ? 1 : 2,
  timeout: 60_000,
  reporter: process.stdout.isTTY ? "line" : "dot",
  use: {
    actionTimeout: 10_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // A new tab joins the running process of its context, which has the scripts compiled.
        "--process-per-site",
        // A test's page is too short-lived to repay the work of V8's optimising compilers, or of its threads.
        "--js-flags=--no-maglev --no-turbofan --single-threaded --min-semi-space-size=32",
        "--disable-gpu",
        "--in-process-gpu",
        // A tab keeps its frame from one document to the next. This replaces Playwright's list, which is the first name.
        "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2,RenderDocument:level/crashed-frame",
      ],
    },
  },
  projects: [
    { name: "v14", testDir: "test/scenarios", use: { generation: 14 } },
    { name: "v13", testDir: "test/scenarios", use: { generation: 13 }, grep: /@v13/ },
    // `npm test` leaves this one out.
    { name: "v13-rest", testDir: "test/scenarios", use: { generation: 13 }, grepInvert: /@v13/ },
    { name: "host", testDir: "test/host/specs" },
  ],
});
