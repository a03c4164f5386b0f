import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/unit/**/*.test.js"],
    setupFiles: ["test/unit/seed.js"],
    testTimeout: 60_000,
    // No test changes a module or a global, so each worker loads the rules and fast-check once.
    isolate: false,
    pool: "threads",
    // By default one core is left idle, which on two is half of them.
    maxWorkers: "100%",
  },
});
