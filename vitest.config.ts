import { defineConfig } from "vitest/config";

const slow = ["**/*.slow.test.ts"];
const cluster = ["**/*.cluster.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    setupFiles: ["scripts/test-setup.ts"],
    projects: [
      { extends: true, test: { name: "unit", include: ["{src,web}/**/*.test.ts"], exclude: [...slow, ...cluster] } },
      { extends: true, test: { name: "slow", include: slow, testTimeout: 600_000, fileParallelism: false } },
      {
        extends: true,
        test: {
          name: "cluster",
          include: cluster,
          globalSetup: "scripts/cluster/setup.ts",
          testTimeout: 300_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
