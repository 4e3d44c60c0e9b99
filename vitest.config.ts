import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/{core,bots,e2e}/**/*.test.ts"],
    globalSetup: "test/servers/announce-missing.ts",
    setupFiles: "test/fixtures/seed.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
