import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/unit/**/*.test.js"], setupFiles: ["test/unit/seed.js"], testTimeout: 60_000 },
});
