import { defineConfig } from "vitest/config";

const SHARED_SUITES = "test/shared/**/*.test.ts";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: [SHARED_SUITES] } },
      { extends: true, test: { name: "shared", include: [SHARED_SUITES] } },
    ],
  },
});
