import { defineConfig } from "vitest/config";
import base from "./vitest.config.js";

// These need Chromium on the PATH, so `npm test` leaves them out.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ["apps/*/src/**/*.browser.test.ts"], exclude: ["**/node_modules/**"] },
});
