import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@tl/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/*.live.test.ts", "**/*.browser.test.ts"],
    setupFiles: ["scripts/clear-provider-env.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
